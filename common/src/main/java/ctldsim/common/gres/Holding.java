package ctldsim.common.gres;

import com.google.common.primitives.ImmutableIntArray;
import com.google.common.primitives.ImmutableLongArray;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a job or a step holds of one GRES, of one type, on one node. */
public sealed interface Holding {
  String name();

  @Nullable String type();

  long count();

  /** A count with nothing to bind to, because the GRES has no device files. */
  record Count(String name, @Nullable String type, long count) implements Holding {}

  /**
   * A count on a node whose devices the controller does not know yet. Binding turns it into {@link
   * Devices}.
   */
  record AwaitingDevices(String name, @Nullable String type, long count) implements Holding {}

  /**
   * Particular devices.
   *
   * @param amounts for each of the node's devices, by index: 1 or 0 of a whole device, or the
   *     number of shards on that GPU
   */
  record Devices(String name, @Nullable String type, ImmutableLongArray amounts)
      implements Holding {
    @Override
    public long count() {
      long count = 0;
      for (int index = 0; index < amounts.length(); index++) {
        count += amounts.get(index);
      }
      return count;
    }

    /** The indices of the devices of which anything is held, lowest first. */
    public ImmutableIntArray indices() {
      return ImmutableIntArray.copyOf(
          IntStream.range(0, amounts.length()).filter(index -> amounts.get(index) > 0));
    }
  }
}
