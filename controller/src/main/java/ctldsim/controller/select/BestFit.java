package ctldsim.controller.select;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/**
 * The default choice of nodes: best fit over runs. A run is a row of usable neighbours in node
 * order, and a job goes to the smallest run that holds it, or else begins with the largest.
 */
final class BestFit {
  /**
   * The stretches {@code from} to before {@code to}, and the first {@code -w} node in or beside
   * them.
   */
  private record Run(int from, int to, long cpus, int namedNode) {}

  private final Need need;
  private final List<Stretch> rank;
  private final List<Run> runs = new ArrayList<>();

  private BestFit(Need need, List<Stretch> rank, BitSet named) {
    this.need = need;
    this.rank = rank;
    int from = 0;
    for (int to = 1; to <= rank.size(); to++) {
      int end = rank.get(to - 1).end();
      if (to == rank.size() || named.nextClearBit(end) != rank.get(to).first()) {
        int namedNode = named.nextSetBit(Math.max(0, rank.get(from).first() - 1));
        runs.add(
            new Run(from, to, Stretch.cpusOf(rank, from, to), namedNode <= end ? namedNode : -1));
        from = to;
      }
    }
  }

  /**
   * Adds nodes of one rank to {@code need}. The {@code named} ones are taken already, and join
   * runs.
   */
  static void choose(Need need, List<Stretch> rank, BitSet named, boolean contiguous) {
    BestFit choice = new BestFit(need, rank, named);
    while (!need.isDone() && !choice.runs.isEmpty()) {
      Run run = choice.runs.remove(choice.bestRun());
      if (!contiguous || choice.suffices(run)) {
        choice.takeFrom(run);
      }
      if (contiguous) {
        return;
      }
    }
  }

  private boolean suffices(Run run) {
    return need.isMetBy(rank, run.from(), run.to());
  }

  private int bestRun() {
    int best = -1;
    long bestCpus = 0;
    boolean bestSuffices = false;
    for (int place = 0; place < runs.size(); place++) {
      Run run = runs.get(place);
      if (run.namedNode() >= 0) {
        return place;
      }
      if (bestSuffices
          ? run.cpus() < bestCpus && suffices(run)
          : run.cpus() > bestCpus || suffices(run)) {
        best = place;
        bestCpus = run.cpus();
        bestSuffices = suffices(run);
      }
    }
    return best;
  }

  private void takeFrom(Run run) {
    List<Stretch> order = rank.subList(run.from(), run.to());
    if (run.namedNode() >= 0) {
      order = outwardFrom(run.namedNode(), order);
    } else if (need.wantedNodes() <= 1) {
      order = tightestOrAll(order);
    }
    for (int place = 0; place < order.size() && !need.isDone(); place++) {
      need.takeFrom(order.get(place));
    }
  }

  /** Upward from the named node, then downward. */
  private static List<Stretch> outwardFrom(int named, List<Stretch> run) {
    List<Stretch> nodes = Stretch.singly(run);
    int below = (int) nodes.stream().filter(node -> node.first() < named).count();
    return Stream.concat(
            nodes.stream().skip(below), Lists.reverse(nodes.subList(0, below)).stream())
        .toList();
  }

  /** Where one node can hold all that remains, the one of those with the fewest free CPUs. */
  private List<Stretch> tightestOrAll(List<Stretch> run) {
    Stretch tightest = null;
    for (Stretch stretch : run) {
      if ((tightest == null || stretch.offer().cpus() < tightest.offer().cpus())
          && need.nodesToMeetResources(stretch.offer()) <= 1) {
        tightest = stretch;
      }
    }
    return tightest == null ? run : List.of(tightest);
  }
}
