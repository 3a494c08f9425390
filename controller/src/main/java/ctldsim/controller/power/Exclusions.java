package ctldsim.controller.power;

import ctldsim.common.conf.ExcludedNodes;
import ctldsim.controller.node.MembershipListener;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.ShownStatus;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.state.Context;
import ctldsim.protocol.node.NodeFlag;
import ctldsim.protocol.node.NodeStatus;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** SuspendExcNodes, SuspendExcParts and SuspendExcStates. They stop only automatic power-down. */
public final class Exclusions implements MembershipListener {
  private record Pool(BitSet nodes, int kept) {}

  private final Context context;
  private final PowerSettings settings;
  private final BitSet always = new BitSet();
  private final List<Pool> pools = new ArrayList<>();
  private final Set<String> states = new HashSet<>();

  public Exclusions(Context context, PowerSettings settings) {
    this.context = context;
    this.settings = settings;
    regroup();
  }

  @Override
  public void regroup() {
    ExcludedNodes excluded =
        ExcludedNodes.of(
            context.conf(),
            settings.changedExclusions(),
            context.nodes().confs(),
            context.partitions().all().stream().map(Partition::conf).toList());
    states.clear();
    states.addAll(excluded.states());
    always.clear();
    always.or(known(excluded.always()));
    pools.clear();
    excluded.pools().forEach(pool -> pools.add(new Pool(known(pool.nodes()), pool.kept())));
  }

  private BitSet known(Iterable<String> names) {
    BitSet nodes = new BitSet();
    names.forEach(name -> context.nodes().find(name).ifPresent(node -> nodes.set(node.index())));
    return nodes;
  }

  /**
   * The nodes that the lists keep up now. In a pool, busy nodes count first, then the first idle
   * ones.
   */
  public BitSet keptUp() {
    BitSet kept = (BitSet) always.clone();
    for (Pool pool : pools) {
      List<Node> up =
          pool.nodes().stream()
              .mapToObj(context.nodes()::get)
              .filter(node -> !node.has(NodeFlag.POWERED_DOWN) && !node.has(NodeFlag.POWERING_DOWN))
              .toList();
      long busy =
          up.stream().filter(node -> !node.usage().isIdle() && node.status().isAvailable()).count();
      up.stream()
          .filter(node -> node.usage().isIdle() && !node.has(NodeFlag.POWERING_UP))
          .limit(Math.max(0, pool.kept() - busy))
          .forEach(node -> kept.set(node.index()));
    }
    return kept;
  }

  /** Whether SuspendExcStates keeps the node up. */
  public boolean keepsByState(Node node) {
    if (states.isEmpty()) {
      return false;
    }
    NodeStatus shown = ShownStatus.of(node, context.nodes());
    return (shown.isDown() && states.contains("DOWN"))
        || shown.flags().stream().anyMatch(flag -> states.contains(flag.name()));
  }
}
