package ctldsim.controller.gres;

import static com.google.common.collect.ImmutableList.toImmutableList;

import ctldsim.common.message.NodeShare;
import ctldsim.controller.node.GresUsage;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeGres;
import ctldsim.controller.state.Context;

/**
 * A fault of 26.05. A count that was never bound is missed when devices are chosen and noticed when
 * they are booked, so a later job that exceeds the node starts without that GRES (scenario
 * cloud-unbound-job-and-its-successors).
 */
public final class OverAllocation {
  private OverAllocation() {}

  /** What {@code share} comes to once it is booked on {@code node}. */
  public static NodeShare booked(Context context, long jobId, Node node, NodeShare share) {
    if (share.gres().isEmpty() || node.usage().isIdle()) {
      return share;
    }
    GresUsage after = node.usage().gres().changed(share.gres(), 1);
    NodeShare booked = share;
    for (NodeGres gres : node.shape().gres()) {
      long total = after.count(gres.name(), null);
      if (total > gres.configured() && total > node.usage().gres().count(gres.name(), null)) {
        context.log(
            "error: gres/"
                + gres.name()
                + ": job "
                + jobId
                + " node "
                + node.name()
                + " overallocated resources by "
                + (total - gres.configured())
                + ", ("
                + total
                + " > "
                + gres.configured()
                + ")");
        booked =
            booked.withGres(
                booked.gres().stream()
                    .filter(holding -> !holding.name().equals(gres.name()))
                    .collect(toImmutableList()));
      }
    }
    return booked;
  }
}
