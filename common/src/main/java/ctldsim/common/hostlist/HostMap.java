package ctldsim.common.hostlist;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A map from host names that is quick when they are asked for in the same order as before. The
 * nodes of a wide job are, with each message about it.
 */
public final class HostMap<T> {
  private static final class Slot<T> {
    final @Nullable T value;

    /** Null once the host is removed. */
    @Nullable String name;

    /** The slot that was last asked for, or put, after this one. */
    Slot<T> next = this;

    Slot(@Nullable String name, @Nullable T value) {
      this.name = name;
      this.value = value;
    }
  }

  private final Map<String, Slot<T>> slots = new HashMap<>();
  private Slot<T> last = new Slot<>(null, null);

  @SuppressWarnings("ReferenceEquality") // An equal name is found too, only by the longer way.
  public @Nullable T get(String name) {
    Slot<T> slot = last.next;
    if (slot.name != name) {
      slot = slots.get(name);
      if (slot == null) {
        return null;
      }
      last.next = slot;
    }
    last = slot;
    return slot.value;
  }

  /**
   * Hosts are expected in the order of their putting. The garbage collector follows that chain too,
   * and so leaves neighbours side by side in memory.
   */
  public void put(String name, T value) {
    last.next = new Slot<>(name, value);
    last = last.next;
    retire(slots.put(name, last));
  }

  public void remove(String name) {
    retire(slots.remove(name));
  }

  private void retire(@Nullable Slot<T> slot) {
    if (slot != null) {
      slot.name = null;
    }
  }
}
