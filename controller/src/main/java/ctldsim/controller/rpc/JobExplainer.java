package ctldsim.controller.rpc;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.gres.Holding;
import ctldsim.controller.backfill.BackfillSettings;
import ctldsim.controller.job.Job;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeSets;
import ctldsim.controller.priority.Factors;
import ctldsim.controller.queue.QueueEntry;
import ctldsim.controller.select.Demand;
import ctldsim.controller.select.NodeMisfit;
import ctldsim.controller.state.Context;
import ctldsim.protocol.explain.JobExplanation;
import ctldsim.protocol.explain.JobExplanation.BackfillCycle;
import ctldsim.protocol.explain.JobExplanation.Needs;
import ctldsim.protocol.explain.JobExplanation.PartlyUsedNode;
import ctldsim.protocol.explain.JobExplanation.ReservationInTheWay;
import ctldsim.protocol.explain.JobExplanation.Sample;
import ctldsim.protocol.explain.JobExplanation.UsableNodes;
import ctldsim.protocol.explain.NodeShortage;
import ctldsim.protocol.explain.QueueRank;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.PendingReason;
import ctldsim.protocol.job.Plan;
import ctldsim.protocol.reservation.Reservation;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Gathers what stands between a queued job and its start. */
final class JobExplainer {
  private final ControllerParts parts;
  private final Context context;
  private final int examples;

  JobExplainer(ControllerParts parts, int examples) {
    this.parts = parts;
    this.context = parts.context();
    this.examples = examples;
  }

  Optional<JobExplanation> explain(Job job) {
    List<QueueEntry> entries = parts.queue().entriesOf(job);
    if (entries.isEmpty()) {
      return Optional.empty();
    }
    context.passes().showPlans();
    QueueEntry own = entries.get(0);
    BitSet usable = usableNodes(job, entries);
    UsableNodes nodes = stateOf(usable, own);
    BackfillSettings backfill = BackfillSettings.of(context.conf());
    return Optional.of(
        new JobExplanation(
            needs(own),
            nodes,
            rank(own),
            sample(rivalsAhead(own), this::rank),
            isConfined(job),
            reservations(own, usable, expectedStart(job, nodes) + own.leastLength()),
            backfill.enabled()
                ? new BackfillCycle(backfill.interval(), backfill.maxJobsTested())
                : null));
  }

  private static Needs needs(QueueEntry entry) {
    Demand demand = entry.demand();
    boolean unlimited = entry.leastLength() == JobStatus.plannedLength(SlurmTime.INFINITE);
    return new Needs(
        demand.minNodes(),
        demand.request().gres().stream()
            .<Holding>map(
                asked ->
                    new Holding.Count(asked.name(), asked.type(), demand.gres().leastInAll(asked)))
            .collect(toImmutableList()),
        demand.memory().mebibytes() == 0,
        unlimited ? SlurmTime.INFINITE : entry.leastLength());
  }

  private BitSet usableNodes(Job job, List<QueueEntry> entries) {
    BitSet usable = new BitSet();
    for (QueueEntry entry : entries) {
      Demand demand = entry.demand();
      usable.or(
          demand.requiredNodes().cardinality() >= demand.minNodes()
              ? demand.requiredNodes()
              : demand.allowedNodes());
    }
    List<Reservation> named = parts.reservations().namedBy(job.request());
    if (isConfined(job)) {
      usable.and(
          context.nodes().setOf(named.stream().flatMap(own -> own.nodes().stream()).toList()));
    }
    return usable;
  }

  private boolean isConfined(Job job) {
    List<Reservation> named = parts.reservations().namedBy(job.request());
    return !named.isEmpty() && named.stream().allMatch(Reservation::confinesJobs);
  }

  private UsableNodes stateOf(BitSet usable, QueueEntry own) {
    List<Node> busy =
        NodeSets.without(usable, context.nodes().idle()).stream()
            .mapToObj(context.nodes()::get)
            .toList();
    List<Job> holders =
        busy.stream()
            .flatMap(node -> node.jobs().stream())
            .distinct()
            .sorted(Comparator.comparingLong(job -> job.status().endTime()))
            .toList();
    NodeViews nodeViews = new NodeViews(parts);
    JobViews jobViews = new JobViews(parts);
    return new UsableNodes(
        sample(holders, job -> jobViews.of(job, /* details= */ false)),
        busy.stream()
            .filter(node -> node.freeCpus() > 0)
            .limit(examples)
            .map(node -> new PartlyUsedNode(nodeViews.of(node), shortage(node, own)))
            .collect(toImmutableList()),
        busy.stream().anyMatch(node -> node.usage().memory() > 0),
        context.nodes().namesOf(NodeSets.without(usable, context.nodes().available())));
  }

  private @Nullable NodeShortage shortage(Node node, QueueEntry entry) {
    return NodeMisfit.of(node, entry.demand(), entry.job().user())
        .map(
            misfit ->
                new NodeShortage(misfit.cause(), misfit.gres(), misfit.needed(), misfit.free()))
        .orElse(null);
  }

  /** Without a plan, a job that waits for resources cannot start before the first holder ends. */
  private long expectedStart(Job job, UsableNodes nodes) {
    long unplanned =
        job.obstacle().reason().equals(PendingReason.RESOURCES)
            ? nodes.holders().items().stream()
                .mapToLong(holder -> holder.status().endTime())
                .min()
                .orElse(0)
            : 0;
    return Math.max(context.now(), job.plan().map(Plan::start).orElse(unplanned));
  }

  private ImmutableList<ReservationInTheWay> reservations(
      QueueEntry own, BitSet usable, long until) {
    return parts.reservations().nodes().closedTo(own, context.now(), until).stream()
        .map(
            other ->
                new ReservationInTheWay(
                    other.name(),
                    other.hasWholeNodes(),
                    other.start(),
                    other.end(),
                    context
                        .nodes()
                        .namesOf(NodeSets.both(usable, context.nodes().setOf(other.nodes())))))
        .filter(other -> !other.nodes().isEmpty())
        .sorted(Comparator.comparingLong(ReservationInTheWay::start))
        .limit(examples)
        .collect(toImmutableList());
  }

  /** A job that waits in several partitions counts once, where it ranks highest. */
  private Collection<QueueEntry> rivalsAhead(QueueEntry own) {
    Map<Job, QueueEntry> ahead = new LinkedHashMap<>();
    for (QueueEntry entry = parts.queue().first();
        entry != null && !entry.equals(own);
        entry = parts.queue().after(entry)) {
      if (!entry.job().equals(own.job()) && entry.partition().overlaps(own.partition())) {
        ahead.putIfAbsent(entry.job(), entry);
      }
    }
    return ahead.values();
  }

  private QueueRank rank(QueueEntry entry) {
    Job job = entry.inQos();
    String partition = entry.partition().name();
    Factors factors = parts.priorities().factorsOf(job).get(partition);
    return new QueueRank(
        job.status(),
        partition,
        parts.preemption().queueRank(job),
        entry.partition().conf().priorityTier(),
        job.priorityIn(partition),
        factors == null ? ImmutableMap.of() : points(factors));
  }

  private static ImmutableMap<ConfKey, Long> points(Factors factors) {
    ImmutableMap.Builder<ConfKey, Long> points = ImmutableMap.builder();
    factors
        .factors()
        .keySet()
        .forEach(factor -> points.put(factor.weightKey(), (long) factors.weighted(factor)));
    double tres = factors.weightedTres().values().stream().mapToDouble(Double::doubleValue).sum();
    if (tres > 0) {
      points.put(ConfKey.PRIORITY_WEIGHT_TRES, (long) tres);
    }
    return points.buildOrThrow();
  }

  private <T, V> Sample<V> sample(Collection<T> all, Function<T, V> view) {
    return new Sample<>(
        all.stream().limit(examples).map(view).collect(toImmutableList()), all.size());
  }
}
