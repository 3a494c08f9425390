package ctldsim.nodesim.machine;

import org.jspecify.annotations.Nullable;

/** Merges descriptions, in which a key that was not given is null. */
public final class Keys {
  private Keys() {}

  public static <T> @Nullable T either(@Nullable T preferred, @Nullable T other) {
    return preferred != null ? preferred : other;
  }
}
