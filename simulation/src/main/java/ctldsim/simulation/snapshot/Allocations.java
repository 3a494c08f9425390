package ctldsim.simulation.snapshot;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.math.IntMath;
import com.google.common.primitives.ImmutableIntArray;
import com.google.common.primitives.Ints;
import ctldsim.common.conf.PartitionConf;
import ctldsim.common.error.InputException;
import ctldsim.common.gres.Holding;
import ctldsim.common.message.NodeShare;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.Exclusivity;
import ctldsim.protocol.job.GresRequest;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.NodeClaim;
import ctldsim.protocol.job.ResourceRequest;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * Gives a snapshot's jobs their shares of nodes. Where the record names no cores or devices, the
 * job's totals are spread evenly, over the lowest that are free.
 */
final class Allocations {
  private final Site site;
  private final Map<String, PartitionConf> partitions;
  private final Function<String, NodeRoom> rooms;

  Allocations(Site site, Map<String, PartitionConf> partitions, Function<String, NodeRoom> rooms) {
    this.site = site;
    this.partitions = partitions;
    this.rooms = rooms;
  }

  /** The job with its allocation; empty if it runs, and its nodes have no room for it. */
  Optional<ShownJob> allocate(ShownJob job) {
    JobStatus status = job.status();
    PartitionConf partition = requireNonNull(partitions.get(status.request().partitions().get(0)));
    NodeClaim claim = NodeClaim.of(status.request().resources().sharing(), partition);
    List<NodeShare> shares = new ArrayList<>();
    for (int place = 0; place < job.shares().size(); place++) {
      Optional<NodeShare> share = shareOf(job, place, claim);
      if (share.isEmpty()) {
        return Optional.empty();
      }
      shares.add(share.get());
    }
    if (shares.isEmpty()) {
      return status.holdsResources() ? Optional.empty() : Optional.of(job);
    }
    if (status.holdsResources()) {
      shares.forEach(
          share ->
              rooms.apply(share.node()).book(mayOverlap(status) ? share.withoutCores() : share));
    }
    Allocation allocation =
        new Allocation(
            partition.name(),
            ImmutableList.copyOf(shares),
            claim,
            Exclusivity.of(status.request().resources().sharing(), partition),
            job.allocated(),
            job.byBackfill() ? Allocation.Source.BACKFILL : Allocation.Source.MAIN_SCHEDULER);
    return Optional.of(job.with(status.toBuilder().allocation(allocation).build()));
  }

  private Optional<NodeShare> shareOf(ShownJob job, int place, NodeClaim claim) {
    ShownJob.Share shown = job.shares().get(place);
    NodeRoom room = rooms.apply(shown.node());
    boolean holds = job.status().holdsResources();
    int cpusPerCore = room.shape.cpusPerCore();
    BitSet named = room.coresOf(shown.cpuIds());
    int evenCpus = Math.max(1, Ints.saturatedCast(evenPart(job.allocated().cpus(), job, place)));
    int count =
        Math.min(
            room.shape.cores(),
            named.isEmpty()
                ? IntMath.divide(evenCpus, cpusPerCore, RoundingMode.CEILING)
                : named.cardinality());
    Optional<ImmutableIntArray> cores =
        room.findCores(
            named, count, !holds || claim == NodeClaim.SHARED_CPUS || mayOverlap(job.status()));
    Optional<ImmutableList<Holding>> gres =
        holds ? holdings(job, place, room) : Optional.of(ImmutableList.of());
    long memory = shown.memory().orElse(evenPart(job.allocated().memory(), job, place));
    if (cores.isEmpty()
        || gres.isEmpty()
        || (holds && site.conf().consumesMemory() && memory > room.freeMemory())) {
      return Optional.empty();
    }
    int cpus =
        Ints.saturatedCast(
            Math.min((long) count * cpusPerCore, Math.max(1, job.allocated().cpus())));
    return Optional.of(
        new NodeShare(shown.node(), tasksOn(job, place), cpus, cores.get(), memory, gres.get()));
  }

  /** A job that is or was suspended may have lost its cores to another, which then comes later. */
  private static boolean mayOverlap(JobStatus job) {
    return job.suspension().hasHappened();
  }

  private static int tasksOn(ShownJob job, int place) {
    ResourceRequest asked = job.status().request().resources();
    long tasks = asked.tasks() > 0 ? evenPart(asked.tasks(), job, place) : asked.tasksPerNode();
    return Math.max(1, Ints.saturatedCast(tasks));
  }

  private static long evenPart(long total, ShownJob job, int place) {
    int nodes = job.shares().size();
    return total / nodes + (place < total % nodes ? 1 : 0);
  }

  private static Optional<ImmutableList<Holding>> holdings(ShownJob job, int place, NodeRoom room) {
    ImmutableList.Builder<Holding> holdings = ImmutableList.builder();
    for (GresHoldings.Wanted wanted : wantedGres(job, place)) {
      Optional<Holding> holding = room.gres.find(wanted);
      if (holding.isEmpty()) {
        return Optional.empty();
      }
      holdings.add(holding.get());
    }
    return Optional.of(holdings.build());
  }

  /** A count that awaits its devices can be shown as nothing, so the request stands in. */
  private static List<GresHoldings.Wanted> wantedGres(ShownJob job, int place) {
    List<GresHoldings.Wanted> shown;
    try {
      shown = GresHoldings.parse(job.shares().get(place).gres());
    } catch (InputException malformed) {
      throw malformed.at(job.location());
    }
    List<GresHoldings.Wanted> wanted = new ArrayList<>(shown);
    for (GresRequest asked : job.status().request().resources().gres()) {
      long count =
          Math.max(
              Math.max(asked.perNode(), asked.perSocket()),
              Math.max(
                  evenPart(asked.perJob(), job, place), asked.perTask() * tasksOn(job, place)));
      if (count > 0 && shown.stream().noneMatch(each -> each.name().equals(asked.name()))) {
        wanted.add(new GresHoldings.Wanted(asked.name(), asked.type(), count, Map.of()));
      }
    }
    return wanted;
  }
}
