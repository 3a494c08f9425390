package ctldsim.controller.select;

import ctldsim.controller.job.GresRequest;
import java.util.ArrayList;
import java.util.List;

/** What a job still lacks while its nodes are being chosen, and the nodes chosen so far. */
final class Need {
  private final Demand demand;
  private final long[] gres;
  private final List<Candidate> chosen = new ArrayList<>();
  private long cpus;

  Need(Demand demand) {
    this.demand = demand;
    this.cpus = (long) demand.leastTasks() * demand.cpusPerTask();
    this.gres = demand.request().gres().stream().mapToLong(GresRequest::perJob).toArray();
  }

  /** The node gives all it has. */
  void take(Candidate node) {
    chosen.add(node);
    cpus -= node.offer().cpus();
    for (int place = 0; place < gres.length; place++) {
      gres[place] -= node.offer().gres().get(place);
    }
  }

  /** The chosen nodes, in the order of their choice. */
  List<Candidate> chosen() {
    return chosen;
  }

  /** How many more nodes the job would like. */
  int wantedNodes() {
    return demand.wantedNodes() - chosen.size();
  }

  /** Whether to stop choosing: the job has all it wants, or all the nodes that it may have. */
  boolean isDone() {
    return chosen.size() >= demand.maxNodes() || (wantedNodes() <= 0 && isMet());
  }

  /** Whether the job could run on what it has. */
  boolean isMet() {
    return isMetBy(List.of());
  }

  boolean isMetBy(List<Candidate> more) {
    return chosen.size() + more.size() >= demand.minNodes() && resourcesAreMetBy(more);
  }

  /** The last node that a job may have must hold all that remains. */
  boolean mayTake(Candidate node) {
    return chosen.size() + 1 < demand.maxNodes() || resourcesAreMetBy(List.of(node));
  }

  boolean resourcesAreMetBy(List<Candidate> more) {
    if (Candidate.cpusOf(more) < cpus) {
      return false;
    }
    for (int place = 0; place < gres.length; place++) {
      long missing = gres[place];
      for (Candidate node : more) {
        missing -= node.offer().gres().get(place);
      }
      if (missing > 0) {
        return false;
      }
    }
    return true;
  }
}
