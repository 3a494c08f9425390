package ctldsim.controller.select;

import ctldsim.common.process.User;
import ctldsim.controller.gres.DeviceChooser;
import ctldsim.controller.node.NodeSets;
import ctldsim.controller.node.NodeTable;
import ctldsim.controller.state.Context;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** Finds nodes for a job. Both schedulers, preemption and the test at submission ask here. */
public final class NodeSelector {
  final NodeTable nodes;
  final NodeRanks ranks;
  final NoRoomCache refusals;
  final DeviceChooser.SharingRules rules;

  public NodeSelector(Context context) {
    this.nodes = context.nodes();
    this.ranks = new NodeRanks(nodes);
    this.refusals = new NoRoomCache(nodes);
    this.rules = DeviceChooser.SharingRules.of(context.conf());
  }

  /** Where the job would go among the nodes {@code within}. */
  public Optional<Placement> place(Demand demand, User user, BitSet within, Occupancy occupancy) {
    for (BitSet allowed : demand.pools()) {
      BitSet pool = NodeSets.both(allowed, within);
      for (PlacementMode terms : demand.terms) {
        Optional<Placement> placement =
            attempt(demand, pool, new OfferCollector(this, demand, user, occupancy, terms));
        if (placement.isPresent()) {
          return placement;
        }
      }
    }
    return Optional.empty();
  }

  private Optional<Placement> attempt(Demand demand, BitSet pool, OfferCollector survey) {
    return new NodeSearch(this, demand, survey)
        .choose(pool)
        .map(chosen -> new Placement(demand, survey, nodes, chosen));
  }

  /**
   * Whether the nodes {@code within} offer enough in all, without which no choice among them
   * succeeds.
   */
  public boolean hasRoom(Demand demand, User user, BitSet within, Occupancy occupancy) {
    OfferCollector survey =
        new OfferCollector(this, demand, user, occupancy, demand.terms.reverse().get(0));
    BitSet promising = survey.promising(within);
    if (promising.cardinality() < demand.fewestNodes()) {
      return false;
    }
    RemainingDemand need = new RemainingDemand(demand, List.of());
    survey.usable(
        promising,
        stretch -> {
          need.count(stretch);
          return need.isMet();
        });
    return need.isMet();
  }

  /** Whether the job would fit the nodes {@code within} if they were all idle. */
  public boolean fitsWhenIdle(Demand demand, BitSet within) {
    if (demand.nodeThatFitsAlone >= 0 && within.get(demand.nodeThatFitsAlone)) {
      return true;
    }
    BitSet leftOut = demand.allowedNodes();
    leftOut.andNot(within);
    return leftOut.isEmpty() ? everFits(demand) : nodesWhenIdle(demand, within) > 0;
  }

  /** Whether the job would fit its partition if every node were idle and in service. */
  public boolean everFits(Demand demand) {
    return nodesWhenIdle(demand) > 0;
  }

  /** How many nodes it would then be given; 0 if it would not fit. */
  public int nodesWhenIdle(Demand demand) {
    if (demand.nodesWhenIdle < 0) {
      demand.nodesWhenIdle = nodesWhenIdle(demand, demand.partition().nodes());
    }
    return demand.nodesWhenIdle;
  }

  private int nodesWhenIdle(Demand demand, BitSet within) {
    BitSet chosen =
        place(demand, User.ROOT, within, Occupancy.empty(nodes))
            .map(Placement::nodes)
            .orElseGet(BitSet::new);
    if (chosen.cardinality() == 1 && demand.takesFirstFit()) {
      demand.nodeThatFitsAlone = chosen.nextSetBit(0);
    }
    return chosen.cardinality();
  }
}
