package ctldsim.controller.select;

import ctldsim.controller.node.NodeShape;
import ctldsim.controller.node.NodeTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A shortcut to the first try of a {@link NodeSearch}, by {@link FirstFit} or {@link BestFit}. It
 * goes straight through the 64-bit words of a set of nodes, and makes ranges only of those that the
 * job takes, which are few of the hundreds on a crowded cluster.
 */
final class WordSearch implements NodeRuns.Ranges {
  /** More than a node has of GPUs, so that they order the runs only within one of the ranks. */
  private static final long RANK_STEP = 1L << 40;

  private final NodeTable nodes;
  private final NodeRanks ranks;

  private long[] words = new long[0];
  private int[] places = new int[0];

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

  /**
   * The job's nodes among {@code candidates}. They are none if no try can succeed, and null if only
   * the first has failed. Words that a set lacks at its end count as empty.
   */
  @Nullable List<Allotment> choose(
      Demand demand, OfferCollector collector, long[] candidates, long[] idle) {
    collector.begin(demand.modes.get(0));
    size = 0;
    List<Allotment> chosen =
        demand.takesFirstFit()
            ? firstFit(demand, collector, candidates, idle)
            : bestFit(demand, collector, candidates, idle);
    return chosen != null && chosen.isEmpty() && demand.modes.size() > 1 ? null : chosen;
  }

  private @Nullable List<Allotment> firstFit(
      Demand demand, OfferCollector collector, long[] candidates, long[] idle) {
    for (int rank = 0, count = ranks.count(); rank < count && size == 0; rank++) {
      findStretches(demand, collector, rank, candidates, idle);
    }
    if (size == 0) {
      return List.of();
    }
    RemainingDemand need = new RemainingDemand(demand);
    need.take(new NodeRange(firsts[0], 1, offers[0]), offers[0].cpus());
    return need.isMet() ? need.chosen() : null;
  }

  private @Nullable List<Allotment> bestFit(
      Demand demand, OfferCollector collector, long[] candidates, long[] idle) {
    RemainingDemand need = new RemainingDemand(demand);
    NodeRuns runs = new NodeRuns(need, this);
    boolean hasTried = false;
    for (int rank = 0, count = ranks.count(); rank < count && !need.isDone(); rank++) {
      int first = size;
      findStretches(demand, collector, rank, candidates, idle);
      addRuns(runs, rank, first);
      if (runs.haveCountsForNeed()) {
        hasTried = true;
        runs.takeBest();
      }
    }
    if (!hasTried) {
      return List.of();
    }
    return need.isMet() ? need.chosen() : null;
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
  private void findStretches(
      Demand demand, OfferCollector collector, int rank, long[] candidates, long[] idle) {
    boolean takesFirst = demand.takesFirstFit();
    long leastCpus = takesFirst ? demand.neededCpus() : 0;
    int shapeEnd = 0;
    int idleEnd = -1;
    NodeShape shape = null;
    FitResult ofIdle = null;
    for (int next = 0, found = findWords(rank, candidates); next < found; next++) {
      int place = places[next];
      long idleWord = place < idle.length ? idle[place] : 0;
      for (long left = words[next]; left != 0; ) {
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
          ofIdle = collector.offerOf(index, demand.outstanding);
        }
        FitResult result =
            idleAhead > 0 ? ofIdle : collector.offerInUse(index, shape, demand.outstanding);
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

  /** Finds the words of a rank's candidates that are not empty, and says how many they are. */
  private int findWords(int rank, long[] candidates) {
    long[] byPower = ranks.byPowerOf(rank);
    long[] byWeight = ranks.byWeightOf(rank);
    int length = Math.min(candidates.length, byWeight.length);
    if (words.length < length) {
      words = new long[length];
      places = new int[length];
    }
    int found = 0;
    for (int place = 0; place < length; place++) {
      long word = candidates[place] & byPower[place] & byWeight[place];
      words[found] = word;
      places[found] = place;
      // A branch here would be guessed wrong for every fourth word.
      found += (int) ((word | -word) >>> (Long.SIZE - 1));
    }
    return found;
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
