package ctldsim.protocol.explain;

import com.google.common.collect.ImmutableList;
import ctldsim.common.message.NodeMessage;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.node.NodeView;
import org.jspecify.annotations.Nullable;

/**
 * What the controller knows of a node, beyond what {@code scontrol show node} tells.
 *
 * @param takesJobs whether the scheduler may place a new job on it
 * @param registration its last, valid or not
 * @param jobs those that hold a share of it
 * @param plannedJobs those that backfill keeps it for
 */
public record NodeExplanation(
    NodeView view,
    boolean takesJobs,
    NodeMessage.@Nullable Registration registration,
    ImmutableList<UnknownDevices> unknownDevices,
    ImmutableList<JobStatus> jobs,
    ImmutableList<JobStatus> plannedJobs,
    NodePower power) {
  /**
   * A GRES of which the controller knows only a count.
   *
   * @param foundNone whether it takes the number of devices found for 0
   */
  public record UnknownDevices(String gres, boolean foundNone) {}
}
