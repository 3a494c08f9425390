package ctldsim.controller;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.SlurmConf;
import ctldsim.controller.job.Job;
import ctldsim.controller.node.Node;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.power.PowerSettings;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.node.NodeFlag;
import java.util.Optional;

/**
 * Lets the invariants read the controller's tables. Unlike a request, it may be asked in the middle
 * of a change, and it derives nothing, so a fault in a view cannot hide a fault in a table.
 */
public final class Inspector {
  /**
   * What the node table has booked on one node.
   *
   * @param inUse whether anything of it is allocated, or a job is completing on it
   */
  public record NodeBooking(String node, ImmutableList<Long> jobs, boolean inUse) {}

  private final Context context;
  private final PowerSettings power;

  Inspector(Context context, PowerSettings power) {
    this.context = context;
    this.power = power;
  }

  public SlurmConf conf() {
    return context.conf();
  }

  public Optional<JobStatus> job(long id) {
    return context.jobs().find(id).map(Job::status);
  }

  public NodeConf declared(String node) {
    return context.nodes().get(node).conf();
  }

  public int priorityTier(String partition) {
    return context.partitions().find(partition).map(each -> each.conf().priorityTier()).orElse(0);
  }

  /** The nodes of the blocks that a running job must have to itself; none if it shares them. */
  public ImmutableSet<String> blocksKeptBy(JobStatus job) {
    return context
        .partitions()
        .find(job.allocated().partition())
        .map(Partition::conf)
        .filter(
            partition -> context.exclusiveUnits().takesBlocks(job.request().resources(), partition))
        .map(
            partition ->
                context.topologies().of(partition).topology().nodesAround(job.allocated().nodes()))
        .orElse(ImmutableSet.of());
  }

  public long resumeTimeout(String node) {
    return power.resumeTimeout(context.nodes().get(node));
  }

  /** Whether a valid registration has named the node's devices of a GRES that jobs use up. */
  public boolean knowsDevices(String name, String gres) {
    Node node = context.nodes().get(name);
    return !node.has(NodeFlag.INVALID_REG)
        && node.shape()
            .gres(gres)
            .filter(known -> known.registered() && known.knowsDevices() && !known.noConsume())
            .isPresent();
  }

  public ImmutableList<Long> jobsOn(String node) {
    return context.nodes().get(node).jobs().stream().map(Job::id).collect(toImmutableList());
  }

  /** Every node that has a job or is in use. */
  public ImmutableList<NodeBooking> bookings() {
    return context.nodes().all().stream()
        .filter(node -> isInUse(node) || !node.tenants().isEmpty())
        .map(node -> new NodeBooking(node.name(), jobsOn(node.name()), isInUse(node)))
        .collect(toImmutableList());
  }

  private static boolean isInUse(Node node) {
    return !node.usage().isIdle() || node.isCompleting();
  }
}
