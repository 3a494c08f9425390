package ctldsim.controller.select;

import ctldsim.controller.node.NodeShape;
import ctldsim.controller.node.NodeTable;
import ctldsim.controller.node.SparseNodeSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A shortcut to the first try of a {@link NodeSearch}, by {@link FirstFit} or {@link BestFit}. It
 * goes straight through the 64-bit words of a set of nodes, and makes ranges only of those that the
 * job takes, which are few of the hundreds on a crowded cluster.
 */
final class WordSearch implements NodeRuns.Ranges {
  /** More than a node has of GPUs, so that they order the runs only within one of the ranks. */
  private static final long RANK_STEP = 1L << 40;

  /**
   * The job's nodes, or none.
   *
   * @param isFinal whether further tries can come to nothing else
   */
  record FirstTry(List<Allotment> chosen, boolean isFinal) {}

  @SuppressWarnings("ArrayRecordComponent") // Queries are never compared.
  private record Query(
      Demand demand, OfferCollector collector, SparseNodeSet candidates, long[] idle) {}

  private final NodeTable nodes;
  private final NodeRanks ranks;

  // The stretches of usable neighbours that make one offer, as the last search found them.
  private int[] firsts = new int[0];
  private int[] counts = new int[0];
  private Offer[] offers = new Offer[0];
  private int size;

  WordSearch(NodeTable nodes, NodeRanks ranks) {
    this.nodes = nodes;
    this.ranks = ranks;
  }

  static boolean serves(Demand demand, NodeChooser chooser) {
    return demand.takesAnyNodes && (demand.takesFirstFit() || chooser instanceof BestFit);
  }

  /** Words that {@code idle} lacks at its end count as empty. */
  FirstTry choose(Demand demand, OfferCollector collector, SparseNodeSet candidates, long[] idle) {
    collector.begin(demand.modes.get(0));
    size = 0;
    RemainingDemand need = new RemainingDemand(demand);
    Query query = new Query(demand, collector, candidates, idle);
    boolean hasTried = demand.takesFirstFit() ? tryFirstFit(need, query) : tryBestFit(need, query);
    return hasTried && need.isMet()
        ? new FirstTry(need.chosen(), /* isFinal= */ true)
        : new FirstTry(List.of(), /* isFinal= */ !hasTried && demand.modes.size() == 1);
  }

  /** Returns false if no node has the job's CPUs. */
  private boolean tryFirstFit(RemainingDemand need, Query query) {
    for (int rank = 0, count = ranks.count(); rank < count && size == 0; rank++) {
      findStretches(query, rank);
    }
    if (size > 0) {
      need.take(new NodeRange(firsts[0], 1, offers[0]), offers[0].cpus());
    }
    return size > 0;
  }

  /** Returns false if all the usable nodes together are too few, or have too few CPUs. */
  private boolean tryBestFit(RemainingDemand need, Query query) {
    NodeRuns runs = new NodeRuns(need, this);
    boolean hasTried = false;
    for (int rank = 0, count = ranks.count(); rank < count && !need.isDone(); rank++) {
      int first = size;
      findStretches(query, rank);
      addRuns(runs, rank, first);
      if (runs.haveCountsForNeed()) {
        hasTried = true;
        runs.takeBest();
      }
    }
    return hasTried;
  }

  /** Within a rank, the nodes with more GPUs for the job go first, as in {@link RankedOffers}. */
  private void addRuns(NodeRuns runs, int rank, int first) {
    for (int from = first, to = first; from < size; from = to) {
      long gpus = offers[from].gres().usefulGpus();
      long cpus = 0;
      int end = firsts[from];
      for (; to < size && firsts[to] == end && offers[to].gres().usefulGpus() == gpus; to++) {
        cpus += (long) counts[to] * offers[to].cpus();
        end += counts[to];
      }
      runs.add(rank * RANK_STEP - gpus, from, to, cpus, end - firsts[from]);
    }
  }

  /** For a job that takes the first fit, it finds only that. */
  private void findStretches(Query query, int rank) {
    Demand demand = query.demand;
    boolean takesFirst = demand.takesFirstFit();
    long leastCpus = takesFirst ? demand.neededCpus() : 0;
    int shapeEnd = 0;
    int idleEnd = -1;
    NodeShape shape = null;
    FitResult ofIdle = null;
    long[] byPower = ranks.byPowerOf(rank);
    long[] byWeight = ranks.byWeightOf(rank);
    for (int next = 0; next < query.candidates.wordCount(); next++) {
      int place = query.candidates.placeOf(next);
      long inRank = place < byWeight.length ? byPower[place] & byWeight[place] : 0;
      long idleWord = place < query.idle.length ? query.idle[place] : 0;
      for (long left = query.candidates.word(next) & inRank; left != 0; ) {
        int bit = Long.numberOfTrailingZeros(left);
        int index = place * Long.SIZE + bit;
        if (shape == null || index >= shapeEnd) {
          shapeEnd = nodes.free().endOfShape(index);
          shape = nodes.get(index).shape();
          ofIdle = null;
          idleEnd = -1;
        }
        int idleAhead = Long.numberOfTrailingZeros(~((left & idleWord) >>> bit));
        int count = Math.max(1, Math.min(idleAhead, shapeEnd - index));
        left &= ~((-1L >>> (Long.SIZE - count)) << bit);
        if (ofIdle == null && idleAhead > 0) {
          ofIdle = query.collector.offerOf(index, demand.outstanding);
        }
        FitResult result =
            idleAhead > 0 ? ofIdle : query.collector.offerInUse(index, shape, demand.outstanding);
        if (result instanceof Offer offer && offer.cpus() >= leastCpus) {
          add(index, count, offer, /* goesOn= */ idleEnd == index && idleAhead > 0);
          idleEnd = idleAhead > 0 ? index + count : -1;
          if (takesFirst) {
            return;
          }
        }
      }
    }
  }

  /** Idle nodes that {@code goesOn} from the word before join its last stretch. */
  private void add(int first, int count, Offer offer, boolean goesOn) {
    if (goesOn) {
      counts[size - 1] += count;
      return;
    }
    if (size == firsts.length) {
      firsts = Arrays.copyOf(firsts, 2 * size + 16);
      counts = Arrays.copyOf(counts, firsts.length);
      offers = Arrays.copyOf(offers, firsts.length);
    }
    firsts[size] = first;
    counts[size] = count;
    offers[size++] = offer;
  }

  @Override
  public List<NodeRange> between(long rank, int from, int to) {
    List<NodeRange> ranges = new ArrayList<>(to - from);
    for (int place = from; place < to; place++) {
      ranges.add(new NodeRange(firsts[place], counts[place], offers[place]));
    }
    return ranges;
  }
}
