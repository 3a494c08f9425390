package ctldsim.protocol.job;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.ImmutableIntArray;
import ctldsim.common.message.NodeShare;

/**
 * What a job has on each of its nodes, as {@code scontrol show job -d} and {@code --json} tell it.
 *
 * @param gres its GRES in total, as Slurm words them
 * @param selectType the words of the SelectTypeParameters by which it was placed
 */
public record JobResources(
    String gres, ImmutableList<String> selectType, Rows rows, ImmutableList<OnNode> nodes) {

  /** Whether other jobs may be given the job's CPUs, or its nodes, in Slurm's words. */
  public enum Rows {
    AVAILABLE,
    ONE_ROW,
    RESERVED
  }

  /**
   * The job's share of one node, and the layout of that node.
   *
   * @param gres such as {@code gpu:2(IDX:0-1)}; empty once the job has ended
   * @param stepCpus how many of its CPUs the job's steps hold; likewise {@code stepMemory}
   * @param stepCores the cores of those steps that take only a part of the job, by --exact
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
