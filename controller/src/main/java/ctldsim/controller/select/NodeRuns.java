package ctldsim.controller.select;

import com.google.common.collect.Lists;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The runs that {@link BestFit} chooses among. A run is a row of usable neighbours of one rank, and
 * a job goes to the smallest run that holds it, or else begins with the largest.
 */
final class NodeRuns {
  /**
   * The ranges of {@code rank} at the places {@code from} up to {@code to}.
   *
   * @param namedNode the first {@code -w} node in or beside it, or -1
   */
  private record Run(long rank, int from, int to, long cpus, int nodes, int namedNode) {}

  /** Gives the ranges of a run, which are needed only if it is taken. */
  interface Ranges {
    List<NodeRange> between(long rank, int from, int to);
  }

  private final RemainingDemand need;
  private final Ranges ranges;
  private Run[] runs = new Run[16];
  private int size;

  NodeRuns(RemainingDemand need, Ranges ranges) {
    this.need = need;
    this.ranges = ranges;
  }

  /**
   * Adds nodes of {@code ranks}, the best first, to {@code need}. {@code named} gives the nodes
   * that are taken already and join the runs of a rank.
   */
  static void choose(
      RemainingDemand need,
      List<List<NodeRange>> ranks,
      Function<List<NodeRange>, BitSet> named,
      boolean contiguous) {
    NodeRuns choice =
        new NodeRuns(need, (rank, from, to) -> ranks.get((int) rank).subList(from, to));
    for (int rank = 0; rank < ranks.size(); rank++) {
      choice.cutIntoRuns(ranks.get(rank), rank, named.apply(ranks.get(rank)));
    }
    if (ranks.size() > 1) {
      Arrays.sort(
          choice.runs,
          0,
          choice.size,
          Comparator.comparingInt(run -> ranks.get((int) run.rank()).get(run.from()).first()));
    }
    if (contiguous) {
      choice.takeOne();
    } else {
      choice.takeBest();
    }
  }

  /** Adds a run that is beside no named node, and follows all the others of its rank. */
  void add(long rank, int from, int to, long cpus, int nodes) {
    add(new Run(rank, from, to, cpus, nodes, -1));
  }

  /** Whether the runs that are left have the CPUs and nodes that the job lacks. */
  boolean haveCountsForNeed() {
    long cpus = 0;
    int nodes = 0;
    for (int place = 0; place < size && !need.countsAreMetBy(cpus, nodes); place++) {
      cpus += runs[place].cpus();
      nodes += runs[place].nodes();
    }
    return need.countsAreMetBy(cpus, nodes);
  }

  private void add(Run run) {
    if (size == runs.length) {
      runs = Arrays.copyOf(runs, 4 * size);
    }
    runs[size++] = run;
  }

  /** Takes one run after another, until the job has enough or none is left. */
  void takeBest() {
    while (!need.isDone() && size > 0) {
      takeFrom(removeBest());
    }
  }

  /** A contiguous job takes one run that holds it, beside its named nodes if it has any. */
  private void takeOne() {
    List<Run> all = Arrays.asList(runs).subList(0, size);
    size = 0;
    for (Run run : all) {
      if (suffices(run) && (need.chosen().isEmpty() || run.namedNode() >= 0)) {
        runs[size++] = run;
      }
    }
    if (!need.isDone() && size > 0) {
      takeFrom(removeBest());
    }
  }

  private void cutIntoRuns(List<NodeRange> usable, int rank, BitSet named) {
    boolean hasNamed = !named.isEmpty();
    for (int from = 0, to = 0; from < usable.size(); from = to) {
      int first = usable.get(from).first();
      int end = first;
      long cpus = 0;
      int nodes = 0;
      for (int next = first; to < usable.size() && usable.get(to).first() == next; to++) {
        NodeRange range = usable.get(to);
        cpus += (long) range.count() * range.offer().cpus();
        nodes += range.count();
        end = range.end();
        next = hasNamed ? named.nextClearBit(end) : end;
      }
      int namedNode = hasNamed ? named.nextSetBit(Math.max(0, first - 1)) : -1;
      add(new Run(rank, from, to, cpus, nodes, namedNode <= end ? namedNode : -1));
    }
  }

  private List<NodeRange> rangesOf(Run run) {
    return ranges.between(run.rank(), run.from(), run.to());
  }

  private boolean suffices(Run run) {
    return need.countsAreMetBy(run.cpus(), run.nodes()) && hasGres(run);
  }

  private boolean hasGres(Run run) {
    return !need.lacksGres() || need.isMetBy(run.cpus(), run.nodes(), rangesOf(run));
  }

  /**
   * Each run, in node order, is held against the best before it. This is no total order. A run
   * beside a {@code -w} node wins only over those before it, and one with more CPUs wins even if it
   * has too few nodes (scenario select-runs-beside-named-nodes).
   */
  private Run removeBest() {
    int best = 0;
    boolean bestSuffices = suffices(runs[0]);
    for (int place = 1; place < size; place++) {
      if (displaces(runs[place], runs[best], bestSuffices)) {
        best = place;
        bestSuffices = suffices(runs[best]);
      }
    }
    Run run = runs[best];
    System.arraycopy(runs, best + 1, runs, best, --size - best);
    return run;
  }

  private boolean displaces(Run later, Run best, boolean bestSuffices) {
    if (later.namedNode >= 0 && best.namedNode < 0) {
      return true;
    }
    if (later.rank != best.rank) {
      return later.rank < best.rank;
    }
    return suffices(later) ? later.cpus < best.cpus || !bestSuffices : later.cpus > best.cpus;
  }

  private void takeFrom(Run run) {
    List<NodeRange> all = rangesOf(run);
    if (run.namedNode() >= 0) {
      outwardFrom(run.namedNode(), all).forEach(need::takeFrom);
      return;
    }
    List<NodeRange> order = need.wantedNodes() <= 1 ? tightestOrAll(all) : all;
    for (int place = 0; place < order.size() && !need.isDone(); place++) {
      need.takeUnlessLastFallsShort(order.get(place));
    }
  }

  /** Upward from the named node, then downward. */
  private static List<NodeRange> outwardFrom(int named, List<NodeRange> run) {
    List<NodeRange> nodes = NodeRange.singly(run);
    int below = (int) nodes.stream().filter(node -> node.first() < named).count();
    return Stream.concat(
            nodes.stream().skip(below), Lists.reverse(nodes.subList(0, below)).stream())
        .toList();
  }

  /** Where one node can hold all that remains, the one of those with the fewest free CPUs. */
  private List<NodeRange> tightestOrAll(List<NodeRange> run) {
    NodeRange tightest = null;
    for (NodeRange range : run) {
      if ((tightest == null || range.offer().cpus() < tightest.offer().cpus())
          && need.isCoveredBy(range.offer())) {
        tightest = range;
      }
    }
    return tightest == null ? run : List.of(tightest);
  }
}
