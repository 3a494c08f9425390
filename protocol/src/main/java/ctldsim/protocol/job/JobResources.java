package ctldsim.protocol.job;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.ImmutableIntArray;
import ctldsim.common.message.NodeShare;

/**
 * What a job has on each of its nodes, as {@code scontrol show job -d} and {@code --json} tell it.
 *
 * @param gres its GRES in total, as Slurm words them
 */
public record JobResources(String gres, ImmutableList<OnNode> nodes) {

  /**
   * The job's share of one node, and the layout of that node.
   *
   * @param gres such as {@code gpu:2(IDX:0-1)}; empty once the job has ended
   * @param stepCpus how many of its CPUs the job's steps hold; likewise {@code stepMemory}
   * @param stepCores the cores that they occupy
   */
  public record OnNode(
      NodeShare share,
      int sockets,
      int coresPerSocket,
      int threadsPerCore,
      String gres,
      int stepCpus,
      long stepMemory,
      ImmutableIntArray stepCores) {}
}
