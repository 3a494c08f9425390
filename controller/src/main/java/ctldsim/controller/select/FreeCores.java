package ctldsim.controller.select;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.ImmutableIntArray;
import com.google.common.primitives.Ints;
import ctldsim.common.conf.PartitionConf;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeShape;
import ctldsim.controller.node.NodeUsage;
import ctldsim.controller.node.RestrictedCores;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.NodeClaim;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The cores of one node that a job may use, by the node's use and by the partition's limits. */
final class FreeCores {
  private final Demand demand;
  private final Node node;
  private final NodeShape shape;
  private final NodeUsage usage;
  private final @Nullable Row row;

  /** With a row, how many sharing jobs of other partitions are on each core. */
  private final int @Nullable [] othersOnCore;

  /** Null unless RestrictedCoresPerGPU bears on the job here. */
  final @Nullable GpuCores gpuCores;

  /** With a {@code row}, the job shares cores with those of other rows. */
  FreeCores(Demand demand, Node node, NodeUsage usage, @Nullable Row row) {
    this.demand = demand;
    this.node = node;
    this.shape = node.shape();
    this.usage = usage;
    this.row = row;
    this.othersOnCore = row == null ? null : countOthers();
    RestrictedCores restricted = shape.restricted();
    this.gpuCores =
        restricted == null ? null : GpuCores.of(demand, shape, restricted, this::isFree);
  }

  private int[] countOthers() {
    int[] others = new int[shape.cores()];
    for (Node.Tenant tenant : node.tenants()) {
      Allocation held = tenant.job().allocation();
      if (held.claim() == NodeClaim.SHARED_CPUS
          && !held.partition().equals(demand.partition().name())) {
        tenant.share().cores().stream()
            .filter(core -> core < others.length)
            .forEach(core -> others[core]++);
      }
    }
    return others;
  }

  private boolean isUsable(int core) {
    return isFree(core) && (gpuCores == null || !gpuCores.isClosed(core));
  }

  private boolean isFree(int core) {
    int jobs = usage.jobsOnCore(core);
    return jobs == 0 || (row != null && isFreeInRow(row, core, jobs));
  }

  /**
   * A partition counts only its own jobs on a core (scenario sharing-partitions-overlap). A usage
   * of the future does not say which job has left, so the core is then free in every row. One with
   * more jobs than now stands for a reservation.
   */
  private boolean isFreeInRow(Row joined, int core, int jobs) {
    int present = node.usage().jobsOnCore(core);
    int own = present - requireNonNull(othersOnCore)[core];
    return jobs <= present
        && Math.min(jobs, own) < demand.mostJobsPerCore()
        && (jobs < own || !joined.has(node.name(), core));
  }

  boolean areAllFree() {
    return usage.isIdle() || IntStream.range(0, shape.cores()).allMatch(this::isFree);
  }

  int count() {
    return row == null && !demand.looksAtSockets && gpuCores == null
        ? shape.cores() - usage.busyCores()
        : Counts.sum(bySocket());
  }

  /** How many cores of each socket it may have. */
  int[] bySocket() {
    int[] free = all();
    boolean hasAll = usage.isIdle() && gpuCores == null;
    for (int core = 0; core < shape.cores() && !hasAll; core++) {
      free[shape.socketOf(core)] -= isUsable(core) ? 0 : 1;
    }
    for (int socket = 0; socket < free.length && demand.looksAtSockets; socket++) {
      free[socket] = allowedOn(socket, free[socket]);
    }
    return free;
  }

  /** How many cores each socket has. */
  int[] all() {
    int[] all = new int[shape.sockets()];
    int size = shape.coresPerSocket();
    for (int socket = 0; socket < all.length; socket++) {
      all[socket] = Ints.constrainToRange(shape.cores() - socket * size, 0, size);
    }
    return all;
  }

  /** The lowest free cores, so many of each socket, but for those that are {@code skipped}. */
  ImmutableIntArray lowest(int[] counts, ImmutableIntArray skipped) {
    ImmutableIntArray.Builder ids = ImmutableIntArray.builder(Counts.sum(counts));
    for (int socket = 0; socket < counts.length; socket++) {
      int left = counts[socket];
      for (int core = socket * shape.coresPerSocket(); left > 0; core++) {
        if (isUsable(core) && !skipped.contains(core)) {
          ids.add(core);
          left--;
        }
      }
    }
    return ids.build();
  }

  private int allowedOn(int socket, int free) {
    int first = socket * shape.coresPerSocket();
    int end = Math.min(first + shape.coresPerSocket(), shape.cores());
    if (demand.consumable.unit() == Consumable.Unit.SOCKET && free < end - first) {
      return 0;
    }
    int limit = demand.partition().conf().maxCpusPerSocket();
    int allowed = free;
    if (limit != PartitionConf.UNLIMITED) {
      // The limit closes a socket once it is reached. Until then each job may have all of it.
      allowed =
          partitionCpus(first, end) >= limit ? 0 : Math.min(free, limit / shape.cpusPerCore());
    }
    return allowed < demand.request().coresPerSocket() ? 0 : allowed;
  }

  /**
   * The CPUs that MaxCPUsPerNode leaves. Only the partition's own jobs count against it (scenario
   * max-cpus-per-node-counts-own-partition).
   */
  int cpusLeftToPartition() {
    int limit = demand.partition().conf().maxCpusPerNode();
    return limit == PartitionConf.UNLIMITED
        ? Integer.MAX_VALUE
        : Math.max(0, limit - partitionCpus(0, shape.cores()));
  }

  private int partitionCpus(int firstCore, int endCore) {
    BitSet held = new BitSet();
    for (Node.Tenant tenant : node.tenants()) {
      if (tenant.job().allocation().partition().equals(demand.partition().name())) {
        tenant.share().cores().forEach(core -> held.set(core, !isFree(core)));
      }
    }
    return held.get(firstCore, endCore).cardinality() * shape.cpusPerCore();
  }
}
