package ctldsim.controller.select;

import ctldsim.protocol.job.GresRequest;
import ctldsim.protocol.job.NodeClaim;
import java.util.ArrayList;
import java.util.List;

/** What a job still lacks while its nodes are being chosen, and the nodes chosen so far. */
final class RemainingDemand {
  private final long[] gres;
  private final List<NodeRange> chosen = new ArrayList<>();
  private final boolean takesWholeNodes;
  private long cpus;
  private int leastNodes;
  private int wantedNodes;
  private int allowedNodes;

  /** Begins with the {@code named} nodes. */
  RemainingDemand(Demand demand, List<NodeRange> named) {
    List<GresRequest> asked = demand.request().gres();
    this.takesWholeNodes =
        demand.claim() == NodeClaim.WHOLE_NODES && demand.request().tasksPerNode() == 0;
    this.cpus = (long) demand.leastTasks() * demand.cpusPerTask();
    this.gres = new long[asked.size()];
    for (int kind = 0; kind < gres.length; kind++) {
      gres[kind] = asked.get(kind).perJob();
    }
    this.leastNodes = demand.minNodes();
    this.wantedNodes = demand.wantedNodes();
    this.allowedNodes = demand.maxNodes();
    named.forEach(this::take);
  }

  /** A need of so many nodes, whatever they offer. */
  RemainingDemand(int nodes) {
    this.takesWholeNodes = true;
    this.gres = new long[0];
    this.leastNodes = nodes;
    this.wantedNodes = nodes;
    this.allowedNodes = nodes;
  }

  /** Takes nodes from the low end of {@code range} while more are needed and allowed. */
  void takeFrom(NodeRange range) {
    take(range, useFor(range));
  }

  /** The same, but the last node that the job may have must hold all the CPUs that remain. */
  void takeUnlessLastFallsShort(NodeRange range) {
    int count = useFor(range);
    boolean wouldFallShort =
        count == allowedNodes && count < timesToCover(cpus, range.offer().cpus());
    take(range, wouldFallShort ? count - 1 : count);
  }

  private int useFor(NodeRange range) {
    long enough = Math.max(wantedNodes, nodesToMeetResources(range.offer()));
    return (int) Math.min(Math.min(enough, range.count()), allowedNodes);
  }

  private void take(NodeRange range, int count) {
    if (count > 0) {
      take(range.firstNodes(count));
    }
  }

  /** Each node gives all it has, except that one core is left for each node that must follow. */
  private void take(NodeRange range) {
    Offer offer = range.offer();
    long mostLeft = cpus - (long) range.count() * offer.leastCpus();
    count(range);
    chosen.add(range);
    if (!takesWholeNodes && leastNodes > 0) {
      cpus = Math.max(cpus, Math.min(mostLeft, (long) leastNodes * offer.unit()));
    }
  }

  /** Counts all that {@code range} offers, without choosing it. */
  void count(NodeRange range) {
    leastNodes -= range.count();
    wantedNodes -= range.count();
    allowedNodes -= range.count();
    cpus -= (long) range.count() * range.offer().cpus();
    for (int kind = 0; kind < gres.length; kind++) {
      gres[kind] -= range.count() * range.offer().count(kind);
    }
  }

  /** How many nodes with this offer would give the CPUs and GRES that are missing. */
  long nodesToMeetResources(Offer offer) {
    long count = timesToCover(cpus, offer.cpus());
    for (int kind = 0; kind < gres.length; kind++) {
      count = Math.max(count, timesToCover(gres[kind], offer.count(kind)));
    }
    return count;
  }

  private static long timesToCover(long missing, long each) {
    return missing <= 0 ? 0 : missing <= each ? 1 : (missing + each - 1) / each;
  }

  /** The chosen nodes, in the order of their choice. */
  List<NodeRange> chosen() {
    return chosen;
  }

  /** How many more nodes the job would like. */
  int wantedNodes() {
    return wantedNodes;
  }

  /** Whether to stop choosing: the job has all it wants, or all the nodes that it may have. */
  boolean isDone() {
    return allowedNodes <= 0 || (wantedNodes <= 0 && isMet());
  }

  /** Whether the job could run on what it has. */
  boolean isMet() {
    return isMetBy(0, 0, List.of());
  }

  boolean isMetBy(List<NodeRange> more) {
    return isMetBy(NodeRange.cpusOf(more), NodeRange.nodesOf(more), more);
  }

  /** Whether it could run with {@code more}, which has so many CPUs and nodes. */
  boolean isMetBy(long moreCpus, int moreNodes, List<NodeRange> more) {
    if (moreCpus < cpus || moreNodes < leastNodes) {
      return false;
    }
    for (int kind = 0; kind < gres.length; kind++) {
      long missing = gres[kind];
      for (int place = 0; place < more.size() && missing > 0; place++) {
        missing -= more.get(place).count() * more.get(place).offer().count(kind);
      }
      if (missing > 0) {
        return false;
      }
    }
    return true;
  }
}
