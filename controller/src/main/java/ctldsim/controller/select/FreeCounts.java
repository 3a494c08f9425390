package ctldsim.controller.select;

import ctldsim.controller.node.NodeShape;
import ctldsim.controller.node.NodeUsage;

/**
 * A node's free CPUs and memory, packed into one {@code long}. A search reads these of hundreds of
 * nodes, which is several times as fast from an array as from each node's objects.
 */
public final class FreeCounts {
  private static final int MEMORY_BITS = 40;
  private static final long MEMORY_MASK = (1L << MEMORY_BITS) - 1;

  /** Set where the counts do not tell who may join the node's jobs, or have its cores. */
  static final long UNTELLING = Long.MIN_VALUE;

  private FreeCounts() {}

  public static long of(NodeShape shape, NodeUsage usage) {
    long cpus = (long) Math.max(0, shape.cores() - usage.busyCores()) * shape.cpusPerCore();
    long memory = shape.memory() - usage.memory();
    return memory < 0 || memory > MEMORY_MASK
        ? UNTELLING | (cpus << MEMORY_BITS) | MEMORY_MASK
        : (usage.hasOnlyPlainJobs() && shape.restricted() == null ? 0 : UNTELLING)
            | (cpus << MEMORY_BITS)
            | memory;
  }

  /** Whether they are all that a job which {@link Demand#goesByCounts} needs to know. */
  static boolean tellAll(long counts) {
    return counts >= 0;
  }

  static long cpus(long counts) {
    return (counts & ~UNTELLING) >>> MEMORY_BITS;
  }

  /** In MiB. */
  static long memory(long counts) {
    return counts & MEMORY_MASK;
  }
}
