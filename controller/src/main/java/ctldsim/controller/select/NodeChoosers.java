package ctldsim.controller.select;

import ctldsim.controller.node.NodeTable;

/** Says which {@link NodeChooser} a job gets. */
final class NodeChoosers {
  private final NodeChooser spread = new SpreadJob();
  private final NodeChooser bestFit = new BestFit();
  private final NodeChooser leastLoaded;

  NodeChoosers(NodeTable nodes) {
    this.leastLoaded = new LeastLoaded(nodes);
  }

  NodeChooser of(Demand demand) {
    if (demand.request().spread()) {
      return spread;
    }
    return demand.consumable.leastLoaded() ? leastLoaded : bestFit;
  }
}
