package ctldsim.controller.select;

import ctldsim.common.effort.Chore;
import ctldsim.common.process.User;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeSets;
import ctldsim.controller.node.NodeShape;
import ctldsim.controller.node.NodeUsage;
import ctldsim.protocol.explain.NodeShortage.Cause;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Asks nodes, in one state of use, what they offer one job. Idle neighbours that are alike answer
 * as one.
 */
final class OfferCollector {
  /** Stands for every {@link NodeFit#shortage}, since a choice does not ask what a node lacks. */
  private static final NodeMisfit SHORTAGE = NodeMisfit.of(Cause.CPUS, 1, 0);

  private final NodeSelector selector;
  private final Demand demand;
  private final User user;
  private final Occupancy occupancy;
  private final @Nullable Row row;
  final NodeChooser chooser;
  private final @Nullable BitSet withoutRoom;

  /** The CPUs to which failed tries have cut nodes down, by the node's index. */
  private @Nullable NavigableMap<Integer, Integer> cuts;

  private final boolean goesByCounts;

  private PlacementMode mode = PlacementMode.PLAIN;

  // The stretch of idle nodes that was found last.
  private int idleFrom;
  private int idleUntil;

  /** With a {@code row}, the job may share CPUs with the jobs of other rows. */
  OfferCollector(
      NodeSelector selector, Demand demand, User user, Occupancy occupancy, @Nullable Row row) {
    this.selector = selector;
    this.demand = demand;
    this.user = user;
    this.occupancy = demand.reserved.narrow(occupancy);
    this.row = row;
    this.goesByCounts = demand.goesByCounts && selector.offers != null;
    this.chooser = selector.chooserFor.apply(demand);
    this.withoutRoom =
        selector.skipsRepeatedWork && occupancy.kind() == Occupancy.Kind.PRESENT && row == null
            ? selector.noRoom.of(demand)
            : null;
  }

  Occupancy occupancy() {
    return occupancy;
  }

  /** Whether the question is only if the job could ever run. */
  boolean isTrial() {
    return occupancy.kind() == Occupancy.Kind.EMPTY;
  }

  PlacementMode mode() {
    return mode;
  }

  void begin(PlacementMode next) {
    mode = next;
  }

  /** Whether the cuts of this try, should it fail, can matter to the next. */
  boolean keepsCuts() {
    return mode == PlacementMode.ALIGNED || demand.gres().hasTotals();
  }

  void cut(int index, int cpus) {
    cuts = cuts == null ? new TreeMap<>() : cuts;
    cuts.put(index, cpus);
  }

  /** Those nodes of {@code pool} that are {@code within} and worth asking. */
  BitSet promising(BitSet pool, BitSet within) {
    BitSet promising = NodeSets.both(within, pool);
    selector.exclusiveUnits.removeClosed(
        promising, demand.request(), demand.partition().conf(), occupancy.idle());
    if (row == null) {
      promising.and(demand.takesWholeNodes() ? occupancy.whole(selector.nodes) : occupancy.open());
    }
    if (withoutRoom != null && !withoutRoom.isEmpty()) {
      promising.andNot(withoutRoom);
    }
    return promising;
  }

  /**
   * The usable ones of {@code nodes}, in node order, up to the first range that is {@code enough}.
   */
  List<NodeRange> usable(BitSet nodes, Outstanding outstanding, Predicate<NodeRange> enough) {
    List<NodeRange> usable = new ArrayList<>();
    BitSet idle = occupancy.idle();
    int alikeUntil = 0;
    int groupUntil = 0;
    int end = 0;
    NodeShape shape = null;
    FitResult ofIdle = null;
    for (int first = nodes.nextSetBit(0); first >= 0; first = nodes.nextSetBit(end)) {
      if (shape == null || alikeUntil <= first) {
        alikeUntil = endOfAlike(first);
        shape = node(first).shape();
        ofIdle = null;
      }
      FitResult result;
      if (idle.get(first)) {
        groupUntil = first < groupUntil ? groupUntil : chooser.endOfGroup(first);
        end = endOfStretch(nodes, first, Math.min(alikeUntil, groupUntil));
        ofIdle = ofIdle == null ? offerOf(first, outstanding) : ofIdle;
        result = ofIdle;
      } else {
        end = first + 1;
        result = offerInUse(first, shape, outstanding);
      }
      if (result instanceof Offer offer) {
        NodeRange range = new NodeRange(first, end - first, offer);
        usable.add(range);
        if (enough.test(range)) {
          break;
        }
      }
    }
    return usable;
  }

  /** Where the idle {@code nodes} end that follow {@code first}, or else {@code limit}. */
  private int endOfStretch(BitSet nodes, int first, int limit) {
    if (first < idleFrom || idleUntil <= first) {
      idleFrom = first;
      idleUntil = occupancy.idle().nextClearBit(first);
    }
    return Math.min(Math.min(limit, idleUntil), nodes.nextClearBit(first));
  }

  /** The answer of a node that is not idle, and has this {@code shape}. */
  FitResult offerInUse(int index, NodeShape shape, Outstanding outstanding) {
    long counts =
        goesByCounts && cuts == null ? occupancy.usage().countsOf(index) : FreeCounts.UNTELLING;
    if (!FreeCounts.tellAll(counts)) {
      return offerOf(index, outstanding);
    }
    FitResult result = demand.known.offers().get(shape, counts);
    if (result == null) {
      result = workOut(node(index), outstanding, Integer.MAX_VALUE);
      demand.known.offers().put(shape, counts, result);
    }
    return noted(index, result);
  }

  /** The first index after {@code index} whose node may make another offer when it is idle. */
  private int endOfAlike(int index) {
    Integer cut = cuts == null ? null : cuts.ceilingKey(index);
    int end = selector.nodes.free().endOfShape(index);
    return selector.skipsRepeatedWork
        ? Math.min(end, cut == null ? end : Math.max(cut, index + 1))
        : index + 1;
  }

  @SuppressWarnings("ReferenceEquality") // Only the demand's own stands for all that it needs.
  FitResult offerOf(int index, Outstanding outstanding) {
    Node node = node(index);
    NodeUsage usage = usageOf(node);
    if (!usage.admitsLabel(demand.mcsLabel) || !admits(node, usage)) {
      return NodeMisfit.EXCLUSIVE_USE;
    }
    int mostCpus = cuts == null ? Integer.MAX_VALUE : cuts.getOrDefault(index, Integer.MAX_VALUE);
    boolean isUsual =
        row == null && outstanding == demand.outstanding && mostCpus == Integer.MAX_VALUE;
    OfferCache cache = isUsual ? selector.offers : null;
    int question = OfferCache.question(mode, isTrial());
    FitResult result = cache == null ? null : cache.get(demand, question, node, usage);
    if (result == null) {
      result = workOut(node, outstanding, mostCpus);
      if (cache != null) {
        cache.put(demand, question, node, usage, result);
      }
    }
    return usage.isIdle() ? result : noted(index, result);
  }

  private FitResult workOut(Node node, Outstanding outstanding, int mostCpus) {
    selector.effort.spend(Chore.OFFER);
    NodeFit fit = fit(node);
    return fit.shortage() == null ? fit.offer(mode, outstanding, mostCpus) : SHORTAGE;
  }

  /** Tells the {@link NoRoomCache} of a node in use that has a shortage. */
  @SuppressWarnings("ReferenceEquality")
  private FitResult noted(int index, FitResult result) {
    if (withoutRoom != null && result == SHORTAGE) {
      withoutRoom.set(index);
    }
    return result;
  }

  /**
   * A look ahead forgets that jobs which share their CPUs keep others off their node (scenario
   * backfill-plans-node-of-sharing-partition).
   */
  private boolean admits(Node node, NodeUsage usage) {
    return NodeSharing.mayJoin(demand, node, usage, user)
        || (occupancy.kind() == Occupancy.Kind.SUPPOSED && usage.hasOnlySharingJobs());
  }

  Node node(int index) {
    return selector.nodes.get(index);
  }

  NodeFit fit(Node node) {
    return new NodeFit(demand, node, usageOf(node), row, isTrial());
  }

  private NodeUsage usageOf(Node node) {
    return occupancy.idle().get(node.index()) ? NodeUsage.IDLE : occupancy.usage().of(node);
  }
}
