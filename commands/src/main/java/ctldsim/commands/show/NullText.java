package ctldsim.commands.show;

import org.jspecify.annotations.Nullable;

/** How the commands print a field that has no value. */
public final class NullText {
  private NullText() {}

  /** Text that may be unset, which prints as {@code (null)}. */
  public static String orNull(@Nullable String text) {
    return text == null || text.isEmpty() ? "(null)" : text;
  }
}
