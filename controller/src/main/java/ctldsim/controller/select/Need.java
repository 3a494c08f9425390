package ctldsim.controller.select;

import ctldsim.controller.job.GresRequest;
import java.util.ArrayList;
import java.util.List;

/** What a job still lacks while its nodes are being chosen, and the nodes chosen so far. */
final class Need {
  private final Demand demand;
  private final long[] gres;
  private final List<Stretch> chosen = new ArrayList<>();
  private long cpus;
  private int nodes;

  /** Begins with the nodes that {@code -w} names. */
  Need(Demand demand, List<Stretch> named) {
    List<GresRequest> asked = demand.request().gres();
    this.demand = demand;
    this.cpus = (long) demand.leastTasks() * demand.cpusPerTask();
    this.gres = new long[asked.size()];
    for (int kind = 0; kind < gres.length; kind++) {
      gres[kind] = asked.get(kind).perJob();
    }
    named.forEach(this::add);
  }

  /**
   * Takes nodes from the low end of {@code stretch}, each giving all it has, while more are needed.
   */
  void takeFrom(Stretch stretch) {
    int allowed = demand.maxNodes() - nodes;
    long enough = Math.max(wantedNodes(), nodesToMeetResources(stretch.offer()));
    int count = (int) Math.min(Math.min(enough, stretch.count()), allowed);
    // The last node that a job may have must hold all that remains.
    if (count == allowed && count < nodesToMeetResources(stretch.offer())) {
      count--;
    }
    if (count > 0) {
      add(stretch.firstNodes(count));
    }
  }

  /** Takes all of {@code stretch}. */
  void add(Stretch stretch) {
    chosen.add(stretch);
    nodes += stretch.count();
    cpus -= (long) stretch.count() * stretch.offer().cpus();
    for (int kind = 0; kind < gres.length; kind++) {
      gres[kind] -= stretch.count() * stretch.offer().gres().get(kind);
    }
  }

  /** How many nodes with this offer would give the CPUs and GRES that are missing. */
  long nodesToMeetResources(Offer offer) {
    long count = timesToCover(cpus, offer.cpus());
    for (int kind = 0; kind < gres.length; kind++) {
      count = Math.max(count, timesToCover(gres[kind], offer.gres().get(kind)));
    }
    return count;
  }

  private static long timesToCover(long missing, long each) {
    return missing <= 0 ? 0 : missing <= each ? 1 : (missing + each - 1) / each;
  }

  /** The chosen nodes, in the order of their choice. */
  List<Stretch> chosen() {
    return chosen;
  }

  /** How many more nodes the job would like. */
  int wantedNodes() {
    return demand.wantedNodes() - nodes;
  }

  /** Whether to stop choosing: the job has all it wants, or all the nodes that it may have. */
  boolean isDone() {
    return nodes >= demand.maxNodes() || (wantedNodes() <= 0 && isMet());
  }

  /** Whether the job could run on what it has. */
  boolean isMet() {
    return isMetBy(chosen, 0, 0);
  }

  boolean isMetBy(List<Stretch> more) {
    return isMetBy(more, 0, more.size());
  }

  boolean isMetBy(List<Stretch> more, int from, int to) {
    if (Stretch.cpusOf(more, from, to) < cpus) {
      return false;
    }
    int count = nodes;
    for (int place = from; place < to; place++) {
      count += more.get(place).count();
    }
    for (int kind = 0; kind < gres.length; kind++) {
      long missing = gres[kind];
      for (int place = from; place < to; place++) {
        missing -= more.get(place).count() * more.get(place).offer().gres().get(kind);
      }
      if (missing > 0) {
        return false;
      }
    }
    return count >= demand.minNodes();
  }
}
