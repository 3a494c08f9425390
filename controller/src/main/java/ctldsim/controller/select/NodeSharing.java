package ctldsim.controller.select;

import ctldsim.common.conf.PartitionConf;
import ctldsim.common.process.User;
import ctldsim.controller.job.Job;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeUsage;
import ctldsim.controller.partition.Partition;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.NodeClaim;

/** Whether the jobs on a node let another job onto it. */
final class NodeSharing {
  private NodeSharing() {}

  /**
   * The jobs are those that make up {@code usage}. One that does not share its CPUs may still join
   * the sharing jobs of its own partition (scenario job-joins-sharing-jobs-of-own-partition).
   */
  static boolean mayJoin(Demand demand, Node node, NodeUsage usage, User user) {
    Partition partition = demand.partition();
    return usage.admits(demand.claim(), user)
        || (demand.claim() == NodeClaim.OWN_CPUS
            && partition.conf().overSubscribe() == PartitionConf.OverSubscribe.YES
            && node.jobs().stream()
                .map(Job::allocation)
                .allMatch(other -> leavesIdleCpusTo(partition, other)));
  }

  private static boolean leavesIdleCpusTo(Partition partition, Allocation other) {
    return other.claim() == NodeClaim.OWN_CPUS
        || (other.claim() == NodeClaim.SHARED_CPUS && other.partition().equals(partition.name()));
  }
}
