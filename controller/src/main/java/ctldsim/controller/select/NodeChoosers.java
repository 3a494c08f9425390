package ctldsim.controller.select;

import ctldsim.common.conf.ConfWord;
import ctldsim.controller.state.Context;
import ctldsim.controller.topology.TopologyTable;
import ctldsim.controller.topology.UnitIndex;
import ctldsim.protocol.job.ResourceRequest;

/** Says which {@link NodeChooser} a job gets. */
final class NodeChoosers {
  private final NodeChooser spread = new SpreadJob();
  private final NodeChooser bestFit = new BestFit();
  private final NodeChooser leastLoaded;
  private final TopologyTable topologies;
  private final boolean isTreeOptional;
  private final boolean isDragonfly;

  NodeChoosers(Context context) {
    this.leastLoaded = new LeastLoaded(context.nodes());
    this.topologies = context.topologies();
    this.isTreeOptional = context.conf().has(ConfWord.TOPO_OPTIONAL);
    this.isDragonfly = context.conf().has(ConfWord.DRAGONFLY);
  }

  /** Blocks overrule every option. A tree gives way to each that has its own order of nodes. */
  NodeChooser of(Demand demand) {
    NodeChooser flat = flatFor(demand);
    if (!mayFollowTopology(demand, topologies)) {
      return flat;
    }
    UnitIndex units = topologies.of(demand.partition().conf());
    return switch (units.topology().kind()) {
      case FLAT -> flat;
      case BLOCK -> new BlockChooser(units, demand, flat);
      case TREE ->
          flat instanceof BestFit && followsTree(demand.request()) ? treeFor(demand, units) : flat;
    };
  }

  static boolean mayFollowTopology(Demand demand, TopologyTable topologies) {
    return topologies.hasUnits() && !demand.takesFirstFit();
  }

  private boolean followsTree(ResourceRequest request) {
    return !request.contiguous() && (!isTreeOptional || request.topology().switches() > 0);
  }

  private NodeChooser treeFor(Demand demand, UnitIndex units) {
    return isDragonfly ? new DragonflyChooser(units, demand) : new TreeChooser(units, demand);
  }

  private NodeChooser flatFor(Demand demand) {
    if (demand.request().spread()) {
      return spread;
    }
    return demand.consumable.leastLoaded() ? leastLoaded : bestFit;
  }
}
