package ctldsim.controller.power;

import ctldsim.common.conf.ConfWord;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeTable;
import ctldsim.controller.select.Placement;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.PendingReason;
import ctldsim.protocol.job.ReasonCode;
import ctldsim.protocol.node.BaseState;
import ctldsim.protocol.node.NodeFlag;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** {@code max_powered_nodes}, which caps how many nodes are up or on their way up. */
public final class PoweredNodeLimit {
  private final NodeTable nodes;
  private final long most;

  public PoweredNodeLimit(Context context) {
    this.nodes = context.nodes();
    this.most = context.conf().number(ConfWord.MAX_POWERED_NODES);
  }

  /**
   * A node that another job has just been given counts only once the power scan has resumed it
   * (scenario max-powered-nodes-in-one-pass).
   */
  private static boolean counts(Node node) {
    return node.status().base() != BaseState.FUTURE
        && (node.has(NodeFlag.POWER_UP)
            || !(node.has(NodeFlag.POWERED_DOWN) || node.has(NodeFlag.POWERING_DOWN)));
  }

  /** How many nodes would count if {@code wanted} were up as well. */
  private long countWith(BitSet wanted) {
    return nodes.all().stream().filter(node -> wanted.get(node.index()) || counts(node)).count();
  }

  /** Whether an administrator may power these nodes up. */
  public boolean allows(List<String> names) {
    return most == Long.MAX_VALUE || countWith(nodes.setOf(names)) <= most;
  }

  /** A job that needs no node booted is never held back. */
  public Optional<Obstacle> obstacleTo(Placement placement) {
    if (most == Long.MAX_VALUE) {
      return Optional.empty();
    }
    BitSet wanted = placement.nodes();
    long count = countWith(wanted);
    if (count <= most
        || wanted.stream().noneMatch(index -> nodes.get(index).has(NodeFlag.POWERED_DOWN))) {
      return Optional.empty();
    }
    return Optional.of(
        new Obstacle(
            PendingReason.of(ReasonCode.MAX_POWERED_NODES),
            () ->
                "with its nodes "
                    + count
                    + " would be up, and SlurmctldParameters has max_powered_nodes="
                    + most));
  }
}
