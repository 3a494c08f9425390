package ctldsim.controller.select;

import com.google.common.collect.Iterables;
import com.google.common.math.LongMath;
import com.google.common.primitives.ImmutableLongArray;
import com.google.common.primitives.Ints;
import ctldsim.common.gres.GresSpec;
import ctldsim.protocol.job.GresRequest;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a job still lacks while its nodes are being chosen, and the nodes chosen so far. */
final class RemainingDemand {
  /** Null for a need of nodes alone. */
  private final @Nullable Demand demand;

  private final List<Allotment> chosen = new ArrayList<>();
  private final List<Allotment> spoiled = new ArrayList<>(0);
  private final long[] gres;
  private long cpus;

  /** What it may still take, which is more than it needs where CPUs go by the GPU. */
  private long allowedCpus;

  private long allowedTasks;
  private int leastNodes;
  private int wantedNodes;
  private int allowedNodes;

  RemainingDemand(Demand demand) {
    this(demand, demand.outstanding);
  }

  /** A fresh need, but for the GRES that count as found already. */
  RemainingDemand(Demand demand, Outstanding outstanding) {
    this.demand = demand;
    this.gres = outstanding.gres().toArray();
    this.cpus = demand.neededCpus();
    this.leastNodes = demand.minNodes();
    this.wantedNodes = demand.wantedNodes();
    this.allowedNodes = demand.maxNodes();
    this.allowedCpus = demand.allowedCpus();
    this.allowedTasks = demand.allowedTasks();
  }

  /** A fresh need that wants so many nodes, where the job has a range. */
  RemainingDemand(Demand demand, int wantedNodes) {
    this(demand);
    this.wantedNodes = wantedNodes;
  }

  /** One of {@code count} equal parts of a job. The offers of its nodes are not cut. */
  static RemainingDemand ofSegment(Demand demand, int count) {
    RemainingDemand part = new RemainingDemand(demand, demand.minNodes() / count);
    part.leastNodes /= count;
    part.allowedNodes /= count;
    part.cpus /= count;
    part.allowedTasks = LongMath.divide(part.allowedTasks, count, RoundingMode.UP);
    part.allowedCpus = Integer.MAX_VALUE;
    Arrays.setAll(part.gres, kind -> LongMath.divide(part.gres[kind], count, RoundingMode.UP));
    return part;
  }

  /** A need of so many nodes, whatever they offer. */
  RemainingDemand(int nodes) {
    this.demand = null;
    this.gres = new long[0];
    this.leastNodes = nodes;
    this.wantedNodes = nodes;
    this.allowedNodes = nodes;
  }

  /** Takes nodes from the low end of {@code range} while more are needed and allowed. */
  void takeFrom(NodeRange range) {
    takeFrom(range, /* lastMustSuffice= */ false);
  }

  /** The same, but the last node that the job may have must hold all the CPUs that remain. */
  void takeUnlessLastFallsShort(NodeRange range) {
    takeFrom(range, /* lastMustSuffice= */ true);
  }

  private void takeFrom(NodeRange range, boolean lastMustSuffice) {
    Offer offer = range.offer();
    int index = range.first();
    while (index < range.end()
        && !isDone()
        && !(lastMustSuffice && allowedNodes == 1 && offer.cpus() < cpus)) {
      int left = range.end() - index;
      int count = left == 1 ? 1 : Math.min(left, alikeAhead(offer));
      take(count == range.count() ? range : new NodeRange(index, count, offer), offer.cpus());
      index += count;
    }
  }

  /** How many nodes with this offer, short of the last, are sure to be taken and to give alike. */
  private int alikeAhead(Offer offer) {
    if (demand == null || demand.gres().hasTotals()) {
      return 1;
    }
    long needed = Math.max(wantedNodes, timesToCover(cpus, offer.cpus()));
    long spare = spareCpus(offer);
    boolean hasNoChoice = offer.cpus() == offer.leastCpus() && offer.gres().counts().isEmpty();
    boolean givesLeast =
        spare < offer.cpus() && spare <= offer.leastCpus() && offer.unit() <= offer.leastCpus();
    long alike =
        demand.takesWholeNodes() || hasNoChoice
            ? needed
            : givesLeast ? wantedNodes - 1 : spare / offer.cpus();
    return (int) Math.max(1, Math.min(Math.min(needed, alike), allowedNodes - 1));
  }

  /** What the next node may give, if one core is left for each node that must follow. */
  private long spareCpus(Offer offer) {
    return allowedCpus - (long) Math.max(0, leastNodes - 1) * offer.unit();
  }

  /** Takes all of {@code nodes}, each as if it had {@code counted} CPUs to give. */
  void take(NodeRange nodes, int counted) {
    Offer offer = nodes.offer();
    boolean isCut = demand != null && !demand.takesWholeNodes() && counted > spareCpus(offer);
    int given = isCut ? (int) Math.max(spareCpus(offer), offer.leastCpus()) : counted;
    Allotment allotment;
    if (demand != null && demand.gres().hasTotals()) {
      allotment = allotTotals(demand, nodes, given);
      given = allotment.cpus();
    } else {
      int room = isCut ? given : offer.roomCpus();
      allotment = new Allotment(nodes, room, offer.gres().tasks(), offer.gres().counts(), isCut);
    }
    if (given == 0) {
      spoiled.add(allotment);
      return;
    }
    chosen.add(allotment);
    allowedCpus -= (long) nodes.count() * given;
    subtract(nodes.count(), given, allotment.gres());
  }

  /**
   * Where a GRES is counted for the whole job, a node is held at once to the tasks and the GRES
   * that are left. It gets no CPUs if it cannot run one task.
   */
  private Allotment allotTotals(Demand job, NodeRange node, int given) {
    Offer offer = node.offer();
    long spare = allowedTasks - Math.max(0, leastNodes - 1);
    boolean overcommit = job.request().overcommit();
    spare = overcommit ? spare : Math.min(spare, given / job.tasks.cpusEach());
    int tasks = Ints.constrainToRange(Ints.saturatedCast(spare), 1, offer.gres().tasks());
    int least = Math.max(job.leastCpusPerNode(), (overcommit ? 1 : tasks) * job.tasks.cpusEach());
    if (given < least) {
      return new Allotment(node, 0, 0, offer.gres().counts(), /* isCut= */ true);
    }
    allowedTasks -= tasks;
    long[] counts = offer.gres().counts().toArray();
    long gpuCpus = 0;
    for (int kind = 0; kind < counts.length; kind++) {
      GresRequest asked = job.request().gres().get(kind);
      int cpusEach = asked.name().equals(GresSpec.GPU) ? job.request().cpusPerGpu() : 0;
      counts[kind] = cpusEach > 0 ? Math.min(counts[kind], given / cpusEach) : counts[kind];
      if (asked.perTask() > 0 && asked.perNode() == 0) {
        counts[kind] = Math.min(counts[kind], tasks * asked.perTask());
      }
      gpuCpus += counts[kind] * cpusEach;
      if (asked.perTask() == 0 && asked.perNode() == 0 && gres[kind] > 0) {
        counts[kind] = Math.max(1, Math.min(counts[kind], gres[kind]));
      }
    }
    int kept = gpuCpus > least ? (int) Math.min(given, gpuCpus) : given;
    return new Allotment(node, kept, tasks, ImmutableLongArray.copyOf(counts), /* isCut= */ true);
  }

  /** Takes nodes that were chosen apart from this need, and that give the job all it asks for. */
  void completeWith(List<Allotment> nodes) {
    chosen.addAll(nodes);
    cpus = 0;
    leastNodes = 0;
    wantedNodes = 0;
    Arrays.fill(gres, 0);
  }

  long missingCpus() {
    return cpus;
  }

  /** Counts all that {@code range} offers, without choosing it. */
  void count(NodeRange range) {
    subtract(range.count(), range.offer().cpus(), range.offer().gres().counts());
  }

  private void subtract(int nodes, int cpusEach, ImmutableLongArray gresEach) {
    leastNodes -= nodes;
    wantedNodes -= nodes;
    allowedNodes -= nodes;
    cpus -= (long) nodes * cpusEach;
    for (int kind = 0; kind < gres.length; kind++) {
      gres[kind] -= nodes * gresEach.get(kind);
    }
  }

  boolean lacksGres() {
    for (long missing : gres) {
      if (missing > 0) {
        return true;
      }
    }
    return false;
  }

  /** Whether one node with this offer would give the CPUs and GRES that are missing. */
  boolean isCoveredBy(Offer offer) {
    for (int kind = 0; kind < gres.length; kind++) {
      if (offer.count(kind) < gres[kind]) {
        return false;
      }
    }
    return offer.cpus() >= cpus;
  }

  private static long timesToCover(long missing, long each) {
    return missing <= 0 ? 0 : missing <= each ? 1 : (missing + each - 1) / each;
  }

  Outstanding outstanding() {
    return new Outstanding(leastNodes, ImmutableLongArray.copyOf(gres));
  }

  /** The chosen nodes, in the order of their choice. */
  List<Allotment> chosen() {
    return chosen;
  }

  /** The nodes that were chosen, and those that were tried and left with no CPU. */
  Iterable<Allotment> touched() {
    return Iterables.concat(chosen, spoiled);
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
    long moreCpus = 0;
    int moreNodes = 0;
    for (int place = 0; place < more.size() && !countsAreMetBy(moreCpus, moreNodes); place++) {
      NodeRange range = more.get(place);
      moreCpus += (long) range.count() * range.offer().cpus();
      moreNodes += range.count();
    }
    return isMetBy(moreCpus, moreNodes, more);
  }

  /** Whether so many more CPUs and nodes would do, leaving GRES aside. */
  boolean countsAreMetBy(long moreCpus, int moreNodes) {
    return moreCpus >= cpus && moreNodes >= leastNodes;
  }

  /** Whether it could run with {@code more}, which has so many CPUs and nodes. */
  boolean isMetBy(long moreCpus, int moreNodes, List<NodeRange> more) {
    if (!countsAreMetBy(moreCpus, moreNodes)) {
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
