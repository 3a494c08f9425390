package ctldsim.controller.select;

import ctldsim.common.process.User;
import ctldsim.controller.gres.DeviceChooser;
import ctldsim.controller.node.NodeSets;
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
  final Refusals refusals;
  final DeviceChooser.SharingRules rules;

  public NodeSelector(Context context) {
    this.nodes = context.nodes();
    this.ranks = new NodeRanks(nodes);
    this.refusals = new Refusals(nodes);
    this.rules = DeviceChooser.SharingRules.of(context.conf());
  }

  /**
   * Where the job would go among the nodes {@code within}. A job that may share tries idle CPUs
   * first.
   */
  public Optional<Placement> place(Demand demand, User user, BitSet within, Occupancy occupancy) {
    for (BitSet allowed : demand.pools()) {
      BitSet pool = NodeSets.both(allowed, within);
      Optional<Placement> placement =
          attempt(demand, pool, new Survey(this, demand, user, occupancy, 1));
      if (placement.isEmpty() && demand.mostJobsPerCore() > 1) {
        placement =
            attempt(
                demand, pool, new Survey(this, demand, user, occupancy, demand.mostJobsPerCore()));
      }
      if (placement.isPresent()) {
        return placement;
      }
    }
    return Optional.empty();
  }

  private Optional<Placement> attempt(Demand demand, BitSet pool, Survey survey) {
    return new Trial(this, demand, survey)
        .choose(pool)
        .map(chosen -> new Placement(demand, survey, nodes, chosen));
  }

  /**
   * Whether the nodes {@code within} offer enough in all, without which no choice among them
   * succeeds.
   */
  public boolean hasRoom(Demand demand, User user, BitSet within, Occupancy occupancy) {
    Survey survey = new Survey(this, demand, user, occupancy, demand.mostJobsPerCore());
    BitSet promising = survey.promising(within);
    if (promising.cardinality() < demand.fewestNodes()) {
      return false;
    }
    Need need = new Need(demand, List.of());
    survey.usable(
        promising,
        stretch -> {
          need.add(stretch);
          return need.isMet();
        });
    return need.isMet();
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
    return place(demand, User.ROOT, within, Occupancy.empty(nodes)).isPresent();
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
