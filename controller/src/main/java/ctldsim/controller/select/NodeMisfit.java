package ctldsim.controller.select;

import ctldsim.common.process.User;
import ctldsim.controller.node.Node;
import ctldsim.protocol.explain.NodeShortage.Cause;
import java.util.Optional;

/**
 * Why one node cannot take even the least share of a job.
 *
 * @param gres the GRES that it lacks, such as {@code gpu:a100}; empty for another cause
 * @param needed in the cause's unit, as is {@code free}: MiB for memory and disk, else a count
 */
public record NodeMisfit(Cause cause, String gres, long needed, long free) implements FitResult {
  static final NodeMisfit EXCLUSIVE_USE = of(Cause.EXCLUSIVE_USE, 1, 0);

  static NodeMisfit of(Cause cause, long needed, long free) {
    return new NodeMisfit(cause, "", needed, free);
  }

  /** Why {@code node}, with the jobs that it has now, is of no use to a job; empty if it is. */
  public static Optional<NodeMisfit> of(Node node, Demand demand, User user) {
    if (!node.usage().admitsLabel(demand.mcsLabel)) {
      return Optional.of(of(Cause.MCS_LABEL, 1, 0));
    }
    if (!NodeSharing.mayJoin(demand, node, node.usage(), user)) {
      return Optional.of(EXCLUSIVE_USE);
    }
    NodeFit fit =
        new NodeFit(demand, node, node.usage(), Row.emptyFor(demand), /* byTotals= */ false);
    FitResult result = fit.shortage();
    if (result == null) {
      result = fit.offer(PlacementMode.PLAIN, demand.outstanding, Integer.MAX_VALUE);
    }
    return result instanceof NodeMisfit misfit ? Optional.of(misfit) : Optional.empty();
  }
}
