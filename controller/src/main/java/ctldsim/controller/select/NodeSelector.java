package ctldsim.controller.select;

import com.google.common.collect.ImmutableList;
import ctldsim.common.effort.Chore;
import ctldsim.common.effort.Effort;
import ctldsim.common.process.User;
import ctldsim.controller.node.NodeSets;
import ctldsim.controller.node.NodeTable;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.state.Context;
import ctldsim.controller.topology.ExclusiveUnits;
import ctldsim.protocol.Shortcut;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds nodes for a job. Both schedulers, preemption and the test at submission ask here. */
public final class NodeSelector {
  private static final BitSet NO_NODES = new BitSet();

  final NodeTable nodes;
  final NodeRanks ranks;
  final ExclusiveUnits exclusiveUnits;
  final Function<Demand, NodeChooser> chooserFor;
  final boolean skipsRepeatedWork;
  final NoRoomCache noRoom;
  final @Nullable OfferCache offers;
  final Effort effort;
  private final Context context;
  private final boolean countsRoom;
  final @Nullable WordSearch byWords;
  private final @Nullable RecentChoices recent;
  private final @Nullable RowCache rows;

  public NodeSelector(Context context) {
    this(context, new NodeChoosers(context)::of);
  }

  NodeSelector(Context context, Function<Demand, NodeChooser> chooserFor) {
    this.context = context;
    this.countsRoom = context.shortcuts().takes(Shortcut.COUNT_ROOM);
    this.chooserFor = chooserFor;
    this.skipsRepeatedWork = context.shortcuts().skipsRepeatedWork();
    this.nodes = context.nodes();
    this.exclusiveUnits = context.exclusiveUnits();
    this.ranks = new NodeRanks(nodes, skipsRepeatedWork);
    this.noRoom = new NoRoomCache(nodes);
    this.offers = context.shortcuts().takes(Shortcut.KEEP_OFFERS) ? new OfferCache() : null;
    this.byWords =
        context.shortcuts().takes(Shortcut.PLAN_BY_WORDS) ? new WordSearch(nodes, ranks) : null;
    this.recent =
        context.shortcuts().takes(Shortcut.KEEP_CHOICES) ? new RecentChoices(nodes, ranks) : null;
    this.rows = skipsRepeatedWork ? new RowCache(context) : null;
    this.effort = context.effort();
  }

  /** Where the job would go among the nodes {@code within}. */
  public Optional<Placement> place(Demand demand, User user, BitSet within, Occupancy occupancy) {
    if (countsRoom && occupancy.kind() == Occupancy.Kind.PRESENT && lacksFreeCpus(demand)) {
      return Optional.empty();
    }
    effort.spend(Chore.NODE_CHOICE);
    for (int place = 0; place < demand.pools().size(); place++) {
      BitSet pool = demand.pools().get(place);
      Optional<Placement> placement =
          search(demand, pool, within, new OfferCollector(this, demand, user, occupancy, null));
      if (placement.isEmpty() && demand.mostJobsPerCore() > 1) {
        placement = searchRows(demand, user, pool, within, occupancy);
      }
      if (placement.isPresent() && stands(placement.get(), occupancy)) {
        return placement;
      }
    }
    return Optional.empty();
  }

  private boolean lacksFreeCpus(Demand demand) {
    return demand.needsFreeCpus() && nodes.free().cpus() < demand.neededCpus();
  }

  /**
   * Where backfill would put the job. A one-node GPU job that shares CPUs is first tested as if all
   * cores were free, and the node found then ranks behind the others of its weight (scenario
   * plan-of-sharing-gpu-job-skips-first-node).
   */
  public Optional<Placement> plan(Demand demand, User user, BitSet within, Occupancy occupancy) {
    Optional<Placement> usual = place(demand, user, within, occupancy);
    if (usual.isEmpty() || !demand.isTestedBeforePlan()) {
      return usual;
    }
    BitSet node = usual.get().nodes();
    BitSet pool = NodeSets.both(setWith(node, demand.pools()), within);
    OfferCollector anyCores =
        new OfferCollector(this, demand, user, occupancy, Row.emptyFor(demand));
    if (search(demand, pool, within, anyCores)
        .filter(tested -> tested.nodes().equals(node))
        .isEmpty()) {
      return usual;
    }
    BitSet others = NodeSets.without(setWith(node, ranks.of(pool)), node);
    return search(demand, others, within, new OfferCollector(this, demand, user, occupancy, null))
        .filter(placement -> stands(placement, occupancy))
        .or(() -> usual);
  }

  /** The same in a {@code prospect}, or null. */
  public @Nullable Placement plan(Demand demand, User user, Prospect prospect) {
    Placement placement = planByWords(demand, user, prospect);
    if (placement != null) {
      return placement;
    }
    BitSet candidates = prospect.candidates().toBitSet();
    BitSet idle = BitSet.valueOf(prospect.idle());
    Occupancy occupancy = new Occupancy(Occupancy.Kind.SUPPOSED, idle, candidates, prospect);
    return plan(demand, user, candidates, occupancy).orElse(null);
  }

  /** Spares the copies of the sets where the first try succeeds, and is otherwise null. */
  private @Nullable Placement planByWords(Demand demand, User user, Prospect prospect) {
    if (byWords == null
        || demand.pools().size() > 1
        || demand.isTestedBeforePlan()
        || !demand.reserved.withheld().isEmpty()
        || exclusiveUnits.bearOn(demand.request(), demand.partition().conf())) {
      return null;
    }
    Occupancy singly = new Occupancy(Occupancy.Kind.SUPPOSED, NO_NODES, NO_NODES, prospect);
    OfferCollector collector = new OfferCollector(this, demand, user, singly, null);
    if (!WordSearch.serves(demand, collector.chooser)) {
      return null;
    }
    // The first fit stops at its node, and so costs less than a look for it among the recent.
    RecentChoices kept = demand.takesFirstFit() ? null : recent;
    Placement known = kept == null ? null : kept.find(demand, prospect);
    if (known != null) {
      return known.repeatedFor(collector);
    }
    List<Allotment> chosen =
        byWords.choose(demand, collector, prospect.candidates(), prospect.idle()).chosen();
    Placement placement = new Placement(demand, collector, chosen);
    if (chosen.isEmpty() || !placement.offersSuffice()) {
      return null;
    }
    effort.spend(Chore.NODE_CHOICE);
    if (kept != null) {
      kept.keep(placement);
    }
    return placement;
  }

  private static BitSet setWith(BitSet node, List<BitSet> sets) {
    return sets.stream().filter(node::intersects).findFirst().orElseThrow();
  }

  /** A job that finds too few idle CPUs shares those of other rows than the one that it joins. */
  private Optional<Placement> searchRows(
      Demand demand, User user, BitSet pool, BitSet within, Occupancy occupancy) {
    for (Row row : rowsOf(demand.partition())) {
      Optional<Placement> placement =
          search(demand, pool, within, new OfferCollector(this, demand, user, occupancy, row));
      if (placement.isPresent()) {
        return placement;
      }
    }
    return Optional.empty();
  }

  private Optional<Placement> search(
      Demand demand, BitSet pool, BitSet within, OfferCollector collector) {
    Optional<List<Allotment>> chosen = new NodeSearch(this, demand, collector).choose(pool, within);
    return chosen.isEmpty()
        ? Optional.empty()
        : Optional.of(new Placement(demand, collector, chosen.get()));
  }

  /** Laying a job out is dear, so a plan does it only where it is at all likely to fail. */
  private static boolean stands(Placement placement, Occupancy occupancy) {
    return switch (occupancy.kind()) {
      case PRESENT, SUSPENDING -> placement.holdsJob();
      case SUPPOSED ->
          placement.demand().gres().hasTotals() ? placement.holdsJob() : placement.offersSuffice();
      case EMPTY -> true;
    };
  }

  private ImmutableList<Row> rowsOf(Partition partition) {
    return rows == null ? Row.allOf(partition, context) : rows.of(partition);
  }

  /**
   * Whether the nodes {@code within} offer enough in all, without which no choice among them
   * succeeds.
   */
  public boolean hasRoom(Demand demand, User user, BitSet within, Occupancy occupancy) {
    OfferCollector collector =
        new OfferCollector(this, demand, user, occupancy, Row.emptyFor(demand));
    BitSet promising = collector.promising(within, within);
    if (promising.cardinality() < demand.fewestNodes()) {
      return false;
    }
    if (demand.mayExceedFreeCpus()) {
      return true;
    }
    RemainingDemand need = new RemainingDemand(demand);
    collector.usable(
        promising,
        demand.outstanding,
        range -> {
          need.count(range);
          return need.isMet();
        });
    return need.isMet();
  }

  /** Whether the job would fit the nodes {@code within} if they were all idle. */
  public boolean fitsWhenIdle(Demand demand, BitSet within) {
    if (skipsRepeatedWork
        && demand.known.nodesThatFit != null
        && NodeSets.hasAll(within, demand.known.nodesThatFit)) {
      return true;
    }
    BitSet leftOut = demand.allowedNodes();
    leftOut.andNot(within);
    return leftOut.isEmpty() ? everFits(demand) : nodesWhenIdle(demand, within) > 0;
  }

  /** Whether the job would fit its partition if every node were idle and in service. */
  public boolean everFits(Demand demand) {
    boolean isKnownToFit =
        skipsRepeatedWork && demand.known.nodesWhenIdle > 0 && !ranksDecideFit(demand);
    return isKnownToFit || nodesWhenIdle(demand) > 0;
  }

  /**
   * How many nodes it would then be given, which depends on those that are up; 0 if it would not
   * fit.
   */
  public int nodesWhenIdle(Demand demand) {
    boolean ranksMatter = demand.minNodes() < demand.maxNodes() || ranksDecideFit(demand);
    if (demand.known.nodesWhenIdle < 0
        || (ranksMatter && demand.known.ranksVersion != ranks.version())
        || !skipsRepeatedWork) {
      demand.known.ranksVersion = ranks.version();
      demand.known.nodesWhenIdle = nodesWhenIdle(demand, demand.partition().nodes());
    }
    return demand.known.nodesWhenIdle;
  }

  /**
   * Such a search settles on the best-ranked nodes, and may fail there although others would do.
   */
  private boolean ranksDecideFit(Demand demand) {
    return demand.request().contiguous()
        || NodeChoosers.mayFollowTopology(demand, context.topologies());
  }

  private int nodesWhenIdle(Demand demand, BitSet within) {
    BitSet chosen =
        place(demand, User.ROOT, within, Occupancy.empty(nodes))
            .map(Placement::nodes)
            .orElseGet(BitSet::new);
    if (!chosen.isEmpty()
        && demand.fitsAnyUsableNodes()
        && (demand.takesFirstFit() || chooserFor.apply(demand) instanceof BestFit)) {
      demand.known.nodesThatFit = chosen;
    }
    return chosen.cardinality();
  }
}
