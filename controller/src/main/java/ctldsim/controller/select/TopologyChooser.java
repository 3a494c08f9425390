package ctldsim.controller.select;

import com.google.common.collect.Lists;
import ctldsim.controller.topology.UnitIndex;
import ctldsim.protocol.job.ReasonCode;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What the choosers of all topologies share: a try that fails is repeated with fewer nodes, for as
 * long as that may help. Each serves one search, and keeps the reason why that failed.
 */
abstract class TopologyChooser implements NodeChooser {
  final UnitIndex units;
  final Demand demand;
  private UnitChoice.@Nullable Failed failure;

  TopologyChooser(UnitIndex units, Demand demand) {
    this.units = units;
    this.demand = demand;
  }

  /** One try. With {@code isTrial}, the question is only whether the job could ever run. */
  abstract UnitChoice tryOn(Candidates candidates, boolean isTrial);

  @Override
  public void choose(RemainingDemand need, RankedOffers offers) {
    Candidates candidates = Candidates.of(offers);
    boolean isTrial = offers.collector.isTrial();
    UnitChoice choice = tryOn(candidates, isTrial);
    failure = choice instanceof UnitChoice.Failed first ? first : null;
    boolean isLastMode = offers.collector.mode() == PlacementMode.PLAIN;
    while (choice instanceof UnitChoice.Failed failed) {
      BitSet dropped = isLastMode ? failed.dropBeforeNextTry() : new BitSet();
      if (dropped.isEmpty() || !candidates.mayHoldWithFewer(demand)) {
        return;
      }
      candidates = candidates.without(dropped);
      choice = tryOn(candidates, isTrial);
    }
    need.completeWith(((UnitChoice.Made) choice).nodes());
  }

  /** Why the first try of the last search failed. */
  Optional<UnitChoice.Failed> failure() {
    return Optional.ofNullable(failure);
  }

  @Override
  public int endOfGroup(int index) {
    return units.endOfGroup(index);
  }

  @Override
  public boolean takesNamedNodesItself() {
    return true;
  }

  @Override
  public boolean retriesItself() {
    return true;
  }

  /** The units that have any of {@code nodes}, directly or below them. */
  BitSet unitsOf(List<NodeRange> nodes) {
    BitSet touched = new BitSet();
    for (NodeRange range : nodes) {
      for (int unit : units.unitsOf(range.first())) {
        touched.set(unit);
      }
    }
    return touched;
  }

  /**
   * Takes those of {@code nodes} that are in {@code unit}, in node order, while more are needed.
   */
  void takeFrom(int unit, List<NodeRange> nodes, RemainingDemand need) {
    for (int place = 0; place < nodes.size() && !need.isDone(); place++) {
      NodeRange range = nodes.get(place);
      if (units.contains(unit, range.first()) && !isTaken(range, need)) {
        need.takeFrom(range);
      }
    }
  }

  /** A node can be in several leaves, and so be offered twice. */
  private boolean isTaken(NodeRange range, RemainingDemand need) {
    return units.hasSharedNodes()
        && need.chosen().stream().anyMatch(taken -> taken.range().first() == range.first());
  }

  static List<NodeRange> takenBy(RemainingDemand need) {
    return Lists.transform(need.chosen(), Allotment::range);
  }

  /**
   * The end of a try within {@code where}. If it fell short, the next goes without its smallest
   * node.
   */
  UnitChoice outcome(
      RemainingDemand need, Candidates candidates, ReasonCode shortfall, Supplier<String> where) {
    if (need.isMet()) {
      return new UnitChoice.Made(need.chosen());
    }
    return new UnitChoice.Failed(
        shortfall,
        () -> "the nodes that it may take in " + where.get() + " do not hold it",
        candidates.smallestOf(takenBy(need)));
  }
}
