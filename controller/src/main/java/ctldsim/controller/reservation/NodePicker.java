package ctldsim.controller.reservation;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static ctldsim.controller.reservation.ReservationErrors.refuseIf;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.primitives.ImmutableIntArray;
import ctldsim.common.conf.MemorySpec;
import ctldsim.common.message.NodeShare;
import ctldsim.common.process.User;
import ctldsim.controller.job.Job;
import ctldsim.controller.node.NodeSets;
import ctldsim.controller.node.NodeShape;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.select.Constraint;
import ctldsim.controller.select.Demand;
import ctldsim.controller.select.Demands;
import ctldsim.controller.select.NodeSelector;
import ctldsim.controller.select.Occupancy;
import ctldsim.controller.select.Placement;
import ctldsim.controller.state.Context;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.job.GresRequest;
import ctldsim.protocol.job.ResourceRequest;
import ctldsim.protocol.job.ResourceRequestBuilder;
import ctldsim.protocol.reservation.Reservation;
import ctldsim.protocol.reservation.ReservationFlag;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Picks nodes for a reservation that counts them, or cores and GRES for one that counts those. */
final class NodePicker {
  private static final MemorySpec LEAST_MEMORY = new MemorySpec(MemorySpec.Per.NODE, 1);

  private final Context context;
  private final ReservationTable table;
  private final NodeSelector selector;
  private final Demands demands;

  NodePicker(Context context, ReservationTable table, NodeSelector selector, Demands demands) {
    this.context = context;
    this.table = table;
    this.selector = selector;
    this.demands = demands;
  }

  /** Its own partition, else the first of its AllowedPartitions, else the default one. */
  Partition partitionOf(Reservation wanted) {
    return Optional.ofNullable(wanted.partition())
        .or(() -> wanted.allowedPartitions().stream().findFirst().map(AccessLists::withoutSign))
        .flatMap(context.partitions()::find)
        .or(context.partitions()::defaultPartition)
        .orElseThrow(() -> new SlurmRefusal(ReservationErrors.NO_DEFAULT_PARTITION));
  }

  /**
   * {@code count} whole nodes of its partition that it does not have yet, and none {@code barred}.
   */
  Optional<BitSet> nodes(Reservation wanted, int count, BitSet barred) {
    BitSet offered = NodeSets.without(partitionOf(wanted).nodes(), barred);
    offered.andNot(context.nodes().setOf(wanted.nodes()));
    BitSet busy = busyAtStartOf(wanted);
    Constraint features = Constraint.ofAnyFeatures(wanted.features(), context.nodes());
    for (Choice choice : choices(wanted, offered)) {
      BitSet pool = NodeSets.both(choice.nodes(), features.alternatives().get(0));
      List<BitSet> ranks =
          wanted.has(ReservationFlag.IGNORE_JOBS)
              ? List.of(NodeSets.without(pool, busy), pool)
              : List.of(NodeSets.without(pool, busy));
      Optional<BitSet> picked = withQuotas(wanted, features, ranks, count);
      if (picked.isPresent()) {
        return picked;
      }
    }
    return Optional.empty();
  }

  /** The nodes for each {@code feature*count} come first. Those that it has already count. */
  private Optional<BitSet> withQuotas(
      Reservation wanted, Constraint features, List<BitSet> ranks, int count) {
    BitSet picked = new BitSet();
    BitSet kept = context.nodes().setOf(wanted.nodes());
    for (Constraint.Quota quota : features.quotas()) {
      int total =
          picked.cardinality() + quota.count() - NodeSets.both(kept, quota.nodes()).cardinality();
      if (!fill(
          wanted,
          picked,
          Lists.transform(ranks, rank -> NodeSets.both(rank, quota.nodes())),
          total)) {
        return Optional.empty();
      }
    }
    return fill(wanted, picked, ranks, count) ? Optional.of(picked) : Optional.empty();
  }

  private boolean fill(Reservation wanted, BitSet picked, List<BitSet> ranks, int total) {
    for (BitSet rank : ranks) {
      BitSet pool = NodeSets.without(rank, picked);
      int count = Math.min(pool.cardinality(), total - picked.cardinality());
      if (count > 0) {
        picked.or(best(wanted, pool, count));
      }
    }
    return picked.cardinality() >= total;
  }

  /**
   * The nodes that a job would get, by Weight, best fit and topology; none if the topology allows
   * no such job. With IGNORE_JOBS they are simply the first (scenario reservation-picks-best-fit).
   */
  private BitSet best(Reservation wanted, BitSet pool, int count) {
    if (wanted.has(ReservationFlag.IGNORE_JOBS)) {
      BitSet first = new BitSet();
      pool.stream().limit(count).forEach(first::set);
      return first;
    }
    ResourceRequest request =
        ResourceRequest.DEFAULT.toBuilder()
            .minNodes(count)
            .maxNodes(count)
            .memory(LEAST_MEMORY)
            .build();
    return selector
        .place(
            demands.of(request, partitionOf(wanted)),
            User.ROOT,
            pool,
            Occupancy.empty(context.nodes()))
        .map(Placement::nodes)
        .orElseGet(BitSet::new);
  }

  /** Refuses Features that are malformed, or that too few of the nodes open to it have. */
  void requireFeatures(Reservation wanted, int count) {
    Constraint features = Constraint.ofAnyFeatures(wanted.features(), context.nodes());
    refuseIf(features.alternatives().size() > 1, Constraint.INVALID);
    Choice widest = requireNonNull(Iterables.getLast(choices(wanted, partitionOf(wanted).nodes())));
    BitSet having = NodeSets.both(widest.nodes(), features.alternatives().get(0));
    refuseIf(
        !wanted.features().isEmpty()
            && features.quotas().isEmpty()
            && having.cardinality() < Math.max(1, count),
        SlurmError.NODE_CONFIGURATION);
  }

  /** The cores and GRES that a job with this request would get at the reservation's start. */
  Optional<ImmutableList<NodeShare>> shares(Reservation wanted, ResourceRequest request) {
    Partition partition = partitionHaving(request.requiredNodes(), partitionOf(wanted));
    List<Job> gone =
        context.jobs().running().stream().filter(job -> !isInTheWay(job, wanted)).toList();
    boolean countsCores = request.knownTasks() > 0;
    BitSet offered =
        countsCores || wanted.has(ReservationFlag.IGNORE_JOBS)
            ? partition.nodes()
            : NodeSets.without(partition.nodes(), busyAtStartOf(wanted));
    for (Choice choice : choices(wanted, offered)) {
      List<Reservation> avoided =
          Lists.transform(choice.avoided(), ReservationTable.Booking::reservation);
      Demand demand =
          demands.amid(
              demands.of(request, partition), new WithheldParts(context).of(avoided).build());
      Optional<Placement> placement =
          selector.place(
              demand, User.ROOT, choice.nodes(), Occupancy.without(gone, context.nodes()));
      if (placement.isPresent()) {
        return Optional.of(
            placement.get().shares().stream()
                .map(
                    share ->
                        withCores(
                            share,
                            countsCores
                                ? share.cores()
                                : coresForGres(share.node(), request, avoided)))
                .collect(toImmutableList()));
      }
    }
    return Optional.empty();
  }

  private Partition partitionHaving(List<String> named, Partition usual) {
    BitSet nodes = context.nodes().setOf(named);
    return Stream.concat(Stream.of(usual), context.partitions().all().stream())
        .filter(partition -> NodeSets.hasAll(partition.nodes(), nodes))
        .findFirst()
        .orElse(usual);
  }

  private NodeShare withCores(NodeShare share, ImmutableIntArray cores) {
    int cpus = cores.length() * context.nodes().get(share.node()).shape().cpusPerCore();
    return new NodeShare(share.node(), 0, cpus, cores, 0, share.gres());
  }

  /**
   * Without a count of cores, a total of GRES takes every core that is not reserved, and
   * TRESPerNode one of each socket (scenario reservation-of-gpus-and-cores).
   */
  private ImmutableIntArray coresForGres(
      String node, ResourceRequest request, List<Reservation> avoided) {
    NodeShape shape = context.nodes().get(node).shape();
    BitSet cores = new BitSet();
    cores.set(0, shape.cores());
    avoided.stream()
        .flatMap(other -> other.shares().stream())
        .filter(share -> share.node().equals(node))
        .forEach(share -> share.cores().forEach(cores::clear));
    if (request.gres().get(0).perNode() > 0) {
      for (int core = cores.nextSetBit(0); core >= 0; core = cores.nextSetBit(core + 1)) {
        cores.clear(core + 1, (shape.socketOf(core) + 1) * shape.coresPerSocket());
      }
    }
    return ImmutableIntArray.copyOf(cores.stream());
  }

  /** Nodes to pick from, and the reservations whose cores and GRES on them are not to be had. */
  private record Choice(BitSet nodes, List<ReservationTable.Booking> avoided) {}

  /**
   * The best first. Even a reservation that may overlap prefers nodes that are not reserved, and
   * only OVERLAP opens one to a plain one (scenario counted-reservation-avoids-maintenance).
   */
  private List<Choice> choices(Reservation wanted, BitSet offered) {
    BitSet inService = NodeSets.both(offered, context.nodes().available());
    List<Choice> choices = new ArrayList<>();
    choices.add(avoiding(inService, rivals(wanted, other -> true)));
    choices.add(avoiding(inService, rivals(wanted, other -> !other.has(ReservationFlag.OVERLAP))));
    if (wanted.mayOverlap()) {
      choices.add(new Choice(inService, List.of()));
    }
    if (wanted.has(ReservationFlag.MAINT)) {
      choices.add(new Choice(offered, List.of()));
    }
    return choices;
  }

  private static Choice avoiding(BitSet nodes, List<ReservationTable.Booking> rivals) {
    BitSet left = NodeSets.copy(nodes);
    rivals.stream()
        .filter(other -> other.stored().hasWholeNodes())
        .forEach(other -> left.andNot(other.nodes()));
    return new Choice(left, rivals);
  }

  /** The other reservations of some kind that hold at the same time. */
  List<ReservationTable.Booking> rivals(Reservation wanted, Predicate<Reservation> counts) {
    return table.all().stream()
        .filter(
            other ->
                other.stored().id() != wanted.id()
                    && counts.test(other.stored())
                    && Recurrence.coincide(wanted, other.reservation()))
        .toList();
  }

  /** The nodes on which jobs will still be running. */
  private BitSet busyAtStartOf(Reservation wanted) {
    BitSet busy = new BitSet();
    for (Job job : context.jobs().running()) {
      if (isInTheWay(job, wanted)) {
        busy.or(context.nodes().setOf(job.allocation().nodes()));
      }
    }
    return busy;
  }

  private static boolean isInTheWay(Job job, Reservation wanted) {
    return job.status().endTime() > wanted.start();
  }

  /** The request of a job that would take so many cores, where 0 leaves that open. */
  static ResourceRequestBuilder requestFor(
      Reservation wanted, int cores, ImmutableList<GresRequest> gres) {
    return ResourceRequest.DEFAULT.toBuilder()
        .tasks(cores)
        .tasksPerCore(1)
        .threadsPerCore(1)
        .memory(LEAST_MEMORY)
        .constraint(Strings.emptyToNull(wanted.features()))
        .gres(gres)
        .enforceBinding(!gres.isEmpty());
  }
}
