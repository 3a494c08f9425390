package ctldsim.common.step;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.ImmutableIntArray;
import ctldsim.common.gres.Holding;
import ctldsim.common.message.JobRun;
import ctldsim.common.process.User;
import java.util.OptionalLong;

/**
 * A step that the controller has admitted, as srun sends it to the nodes.
 *
 * @param words the program that each task runs, then its arguments
 * @param environment without the variables that the node adds: those that name the node, the task
 *     and the devices
 * @param shares in the order of {@code SLURM_NODEID}
 * @param firstNodeId 0, unless earlier parts of a heterogeneous step have nodes too
 * @param runtime for how many seconds a program that cannot be interpreted works
 */
public record StepLaunch(
    JobRun run,
    int stepId,
    User user,
    ImmutableList<String> words,
    ImmutableMap<String, String> environment,
    ImmutableList<Share> shares,
    int firstNodeId,
    GpuBinding gpuBinding,
    OptionalLong runtime) {
  /**
   * What the step has on one node.
   *
   * @param tasks the ranks of its tasks there, in the order of {@code SLURM_LOCALID}
   * @param memory in MiB; 0 for all that its job has there
   */
  public record Share(
      String node, ImmutableIntArray tasks, int cpus, long memory, ImmutableList<Holding> gres) {}
}
