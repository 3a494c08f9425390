package ctldsim.controller.select;

import ctldsim.common.process.User;
import ctldsim.controller.gres.DeviceChooser;
import ctldsim.controller.job.NodeClaim;
import ctldsim.controller.node.NodeShape;
import ctldsim.controller.node.NodeTable;
import ctldsim.controller.state.Context;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** Finds nodes for a job. Both schedulers, preemption and the test at submission ask here. */
public final class NodeSelector {
  final NodeTable nodes;
  final NodeRanks ranks;
  final DeviceChooser.SharingRules rules;

  public NodeSelector(Context context) {
    this.nodes = context.nodes();
    this.ranks = new NodeRanks(nodes);
    this.rules = DeviceChooser.SharingRules.of(context.conf());
  }

  /**
   * Where the job would go among the nodes {@code within}. A job that may share tries idle CPUs
   * first.
   */
  public Optional<Placement> place(Demand demand, User user, BitSet within, Occupancy occupancy) {
    int mostJobsPerCore =
        demand.claim() == NodeClaim.SHARED_CPUS ? demand.partition().conf().shareCount() : 1;
    for (BitSet allowed : demand.pools()) {
      BitSet pool = (BitSet) allowed.clone();
      pool.and(within);
      Optional<Placement> placement =
          attempt(demand, pool, new Trial(this, demand, user, occupancy, 1));
      if (placement.isEmpty() && mostJobsPerCore > 1) {
        placement =
            attempt(demand, pool, new Trial(this, demand, user, occupancy, mostJobsPerCore));
      }
      if (placement.isPresent()) {
        return placement;
      }
    }
    return Optional.empty();
  }

  private static Optional<Placement> attempt(Demand demand, BitSet pool, Trial trial) {
    return trial.choose(pool).map(chosen -> new Placement(demand, trial, chosen));
  }

  /** Whether the job would fit the nodes {@code within} if they were all idle. */
  public boolean fitsWhenIdle(Demand demand, BitSet within) {
    BitSet leftOut = demand.allowedNodes();
    leftOut.andNot(within);
    return leftOut.isEmpty() ? everFits(demand) : placeOnIdle(demand, within);
  }

  /** Whether the job would fit its partition if every node were idle and in service. */
  public boolean everFits(Demand demand) {
    if (demand.everFits == null) {
      demand.everFits = placeOnIdle(demand, demand.partition().nodes());
    }
    return demand.everFits;
  }

  private boolean placeOnIdle(Demand demand, BitSet within) {
    return place(demand, User.ROOT, within, Occupancy.idle(nodes)).isPresent();
  }

  /**
   * The line that a command prints first, if no node at all has the memory or CPUs asked of each.
   */
  public Optional<String> whatNoNodeHas(Demand demand) {
    List<NodeShape> shapes =
        demand.partition().nodes().stream().mapToObj(index -> nodes.get(index).shape()).toList();
    long memory =
        switch (demand.memory.per()) {
          case NODE -> demand.memory.mebibytes();
          case CPU -> demand.memory.mebibytes() * demand.leastCpusPerNode();
          case GPU -> 0;
        };
    if (!shapes.isEmpty()
        && shapes.stream().allMatch(shape -> shape.cpus() < demand.leastCpusPerNode())) {
      return Optional.of("CPU count per node can not be satisfied");
    }
    return !shapes.isEmpty() && shapes.stream().allMatch(shape -> shape.memory() < memory)
        ? Optional.of("Memory specification can not be satisfied")
        : Optional.empty();
  }
}
