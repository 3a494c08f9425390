package ctldsim.common.message;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.ImmutableIntArray;
import ctldsim.common.gres.Holding;

/**
 * What a job has on one of its nodes.
 *
 * @param cpus the CPUs that it is charged
 * @param cores the cores that it occupies, lowest first
 * @param memory in MiB
 */
public record NodeShare(
    String node,
    int tasks,
    int cpus,
    ImmutableIntArray cores,
    long memory,
    ImmutableList<Holding> gres) {
  public NodeShare withGres(ImmutableList<Holding> holdings) {
    return new NodeShare(node, tasks, cpus, cores, memory, holdings);
  }

  /** What a suspended job keeps: its memory and its GRES. */
  public NodeShare withoutCores() {
    return new NodeShare(node, tasks, cpus, ImmutableIntArray.of(), memory, gres);
  }
}
