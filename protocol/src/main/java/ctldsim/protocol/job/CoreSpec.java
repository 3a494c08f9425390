package ctldsim.protocol.job;

import com.google.common.primitives.ImmutableIntArray;
import java.util.BitSet;

/**
 * What a job sets aside for the system on each of its nodes, which it takes whole and is charged
 * for whole (scenario job-specializes-cores).
 *
 * @param ofThreads whether it is {@code --thread-spec}, and not {@code --core-spec}
 */
public record CoreSpec(int count, boolean ofThreads) {
  /** The CPUs that are left of a node with so many cores. */
  public int cpusLeft(int cores, int cpusPerCore) {
    return (int)
        Math.max(0, (long) cores * cpusPerCore - (long) count * (ofThreads ? 1 : cpusPerCore));
  }

  /**
   * Of the {@code held} cores, those that are left once the highest of each socket in turn are
   * gone.
   */
  public ImmutableIntArray coresLeft(ImmutableIntArray held, int sockets, int coresPerSocket) {
    int all = sockets * coresPerSocket;
    BitSet left = new BitSet();
    held.forEach(left::set);
    for (int turn = 0; turn < all && !ofThreads && left.cardinality() > all - count; turn++) {
      left.clear((sockets - turn % sockets) * coresPerSocket - 1 - turn / sockets);
    }
    return ImmutableIntArray.copyOf(left.stream());
  }
}
