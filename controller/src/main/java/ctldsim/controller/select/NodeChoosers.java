package ctldsim.controller.select;

import ctldsim.controller.node.NodeTable;

/** Says which {@link NodeChooser} a job gets. */
final class NodeChoosers {
  private final NodeChooser firstFit = new FirstFit();
  private final NodeChooser bestFit = new BestFit();
  private final NodeChooser leastLoaded;

  NodeChoosers(NodeTable nodes) {
    this.leastLoaded = new LeastLoaded(nodes);
  }

  NodeChooser of(Demand demand) {
    if (demand.takesFirstFit() && demand.required.isEmpty() && demand.quotas.isEmpty()) {
      return firstFit;
    }
    return demand.consumable.leastLoaded() && !demand.request().contiguous()
        ? leastLoaded
        : bestFit;
  }
}
