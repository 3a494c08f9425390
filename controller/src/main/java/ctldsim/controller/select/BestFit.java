package ctldsim.controller.select;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/**
 * The default choice of nodes: best fit over runs. A run is a stretch of usable neighbours in node
 * order, and a job goes to the smallest run that holds it, or else begins with the largest.
 */
final class BestFit {
  private BestFit() {}

  /** Adds nodes of one rank to {@code need}. {@code required} are taken already, and join runs. */
  static void choose(Need need, List<Candidate> rank, BitSet required, boolean contiguous) {
    List<List<Candidate>> runs = runsOf(rank, required);
    while (!need.isDone() && !runs.isEmpty()) {
      List<Candidate> run = runs.remove(bestRun(need, runs, required));
      if (contiguous && !need.isMetBy(run)) {
        return;
      }
      for (Candidate node : orderWithin(need, run, required)) {
        if (!need.isDone() && need.mayTake(node)) {
          need.take(node);
        }
      }
      if (contiguous) {
        return;
      }
    }
  }

  private static List<List<Candidate>> runsOf(List<Candidate> rank, BitSet required) {
    List<List<Candidate>> runs = new ArrayList<>();
    int start = 0;
    for (int end = 1; end <= rank.size(); end++) {
      if (end == rank.size()
          || required.nextClearBit(rank.get(end - 1).node().index() + 1)
              != rank.get(end).node().index()) {
        runs.add(rank.subList(start, end));
        start = end;
      }
    }
    return runs;
  }

  private static int bestRun(Need need, List<List<Candidate>> runs, BitSet required) {
    int best = -1;
    long bestCpus = 0;
    boolean bestSuffices = false;
    for (int place = 0; place < runs.size(); place++) {
      List<Candidate> run = runs.get(place);
      if (requiredNodeAt(run, required) >= 0) {
        return place;
      }
      long cpus = Candidate.cpusOf(run);
      boolean suffices = need.isMetBy(run);
      boolean better =
          suffices ? !bestSuffices || cpus < bestCpus : !bestSuffices && cpus > bestCpus;
      if (best < 0 || better) {
        best = place;
        bestCpus = cpus;
        bestSuffices = suffices;
      }
    }
    return best;
  }

  /** The first {@code -w} node within or beside the run, or -1. */
  private static int requiredNodeAt(List<Candidate> run, BitSet required) {
    int found = required.nextSetBit(Math.max(0, run.get(0).node().index() - 1));
    return found <= run.get(run.size() - 1).node().index() + 1 ? found : -1;
  }

  private static List<Candidate> orderWithin(Need need, List<Candidate> run, BitSet required) {
    int anchor = requiredNodeAt(run, required);
    if (anchor >= 0) {
      int below = (int) run.stream().filter(node -> node.node().index() < anchor).count();
      return Stream.concat(run.stream().skip(below), Lists.reverse(run.subList(0, below)).stream())
          .toList();
    }
    Candidate tightest = null;
    if (need.wantedNodes() <= 1) {
      for (Candidate node : run) {
        if ((tightest == null || node.offer().cpus() < tightest.offer().cpus())
            && need.resourcesAreMetBy(List.of(node))) {
          tightest = node;
        }
      }
    }
    return tightest == null ? run : List.of(tightest);
  }
}
