package ctldsim.controller.select;

import ctldsim.controller.node.NodeShape;
import ctldsim.controller.node.NodeTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A shortcut to the choice of {@link BestFit}, for backfill's plans of jobs that go by counts. It
 * finds the {@link NodeRuns} straight in the words of a set of nodes, and makes ranges only of
 * those that the job takes, which are few of the hundreds on a crowded cluster.
 */
final class WordBestFit implements NodeRuns.Ranges {
  private final NodeTable nodes;

  // The stretches of usable nodes that make one offer, as the last choice found them.
  private int[] firsts = new int[0];
  private int[] counts = new int[0];
  private Offer[] offers = new Offer[0];
  private int size;

  WordBestFit(NodeTable nodes) {
    this.nodes = nodes;
  }

  /** Whether nothing but counts and runs decides the job's nodes, if these are of one rank. */
  static boolean serves(Demand demand, NodeChooser chooser) {
    return chooser instanceof BestFit
        && demand.goesByCounts
        && !demand.takesFirstFit()
        && demand.pools().size() == 1
        && demand.required.isEmpty()
        && demand.quotas.isEmpty()
        && !demand.request().contiguous()
        && demand.reserved.equals(ReservedParts.NONE);
  }

  /** The job's nodes among {@code candidates}, or null if the first try finds too few. */
  @Nullable List<Allotment> choose(
      Demand demand, OfferCollector collector, long[] candidates, long[] idle) {
    findStretches(demand, collector, candidates, idle);
    RemainingDemand need = new RemainingDemand(demand);
    NodeRuns runs = new NodeRuns(need, this);
    for (int from = 0, to = 0; from < size; from = to) {
      long cpus = 0;
      int end = firsts[from];
      for (; to < size && firsts[to] == end; to++) {
        cpus += (long) counts[to] * offers[to].cpus();
        end += counts[to];
      }
      runs.add(from, to, cpus, end - firsts[from]);
    }
    runs.takeBest();
    return need.isMet() ? need.chosen() : null;
  }

  private void findStretches(
      Demand demand, OfferCollector collector, long[] candidates, long[] idle) {
    size = 0;
    int shapeEnd = 0;
    NodeShape shape = null;
    FitResult ofIdle = null;
    for (int place = 0; place < candidates.length; place++) {
      for (long left = candidates[place]; left != 0; ) {
        int bit = Long.numberOfTrailingZeros(left);
        int index = place * Long.SIZE + bit;
        if (shape == null || index >= shapeEnd) {
          shapeEnd = nodes.free().endOfShape(index);
          shape = nodes.get(index).shape();
          ofIdle = null;
        }
        int idleAhead = Long.numberOfTrailingZeros(~((left & idle[place]) >>> bit));
        int count = Math.max(1, Math.min(idleAhead, shapeEnd - index));
        if (idleAhead == 0) {
          add(index, count, collector.offerInUse(index, shape, demand.outstanding));
        } else {
          ofIdle = ofIdle == null ? collector.offerOf(index, demand.outstanding) : ofIdle;
          add(index, count, ofIdle);
        }
        left &= ~((-1L >>> (Long.SIZE - count)) << bit);
      }
    }
  }

  private void add(int first, int count, FitResult result) {
    if (result instanceof Offer offer) {
      if (size == firsts.length) {
        firsts = Arrays.copyOf(firsts, 2 * size + 16);
        counts = Arrays.copyOf(counts, firsts.length);
        offers = Arrays.copyOf(offers, firsts.length);
      }
      firsts[size] = first;
      counts[size] = count;
      offers[size++] = offer;
    }
  }

  @Override
  public List<NodeRange> between(int rank, int from, int to) {
    List<NodeRange> ranges = new ArrayList<>(to - from);
    for (int place = from; place < to; place++) {
      ranges.add(new NodeRange(firsts[place], counts[place], offers[place]));
    }
    return ranges;
  }
}
