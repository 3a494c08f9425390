package ctldsim.controller.submit;

import com.google.common.collect.Comparators;
import com.google.common.collect.Lists;
import ctldsim.controller.accounting.QosFlags;
import ctldsim.controller.job.Job;
import ctldsim.controller.node.NodeSets;
import ctldsim.controller.partition.MemoryLimits;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.queue.PartitionLimits;
import ctldsim.controller.reservation.Reservations;
import ctldsim.controller.sched.NodeTrials;
import ctldsim.controller.select.Demand;
import ctldsim.controller.select.Demands;
import ctldsim.controller.state.Context;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.PendingReason;
import ctldsim.protocol.job.ResourceRequest;
import ctldsim.protocol.job.Sizing;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The test of a new job's record in one partition after another, until one could take it. A job
 * that fails here has used up an id. One that is too large for its partition waits instead.
 */
public final class FirstTrial {
  /** How the job fared in one partition, or in the best of them. */
  private enum Outcome {
    /** A limit kept it from being tried. */
    OVER_LIMIT,
    NEVER_FITS,
    /**
     * It is held, its partition is DOWN, its reservation has not begun, or the nodes are out of
     * service or used exclusively.
     */
    WAITS,
    FITS
  }

  private final Context context;
  private final Demands demands;
  private final NodeTrials trials;
  private final QosFlags qosFlags;
  private final Reservations reservations;
  private final PartEnforcement enforcement;

  public FirstTrial(
      Context context,
      Demands demands,
      NodeTrials trials,
      QosFlags qosFlags,
      Reservations reservations) {
    this.context = context;
    this.reservations = reservations;
    this.demands = demands;
    this.trials = trials;
    this.qosFlags = qosFlags;
    this.enforcement = PartEnforcement.of(context.conf());
  }

  /**
   * Why the job is refused, if it is. It goes on showing its partitions as they were {@code typed}
   * unless it fits one of them.
   */
  Optional<SlurmRefusal> run(Job job, List<String> typed) {
    job.trial().listPartitions(typed);
    Outcome best = Outcome.OVER_LIMIT;
    Partition lastTried = null;
    boolean isDown = false;
    for (Partition partition : partitionsOf(job)) {
      job.trial().lookedAt(partition.name());
      Optional<PendingReason> limit =
          PartitionLimits.obstacleTo(job.status(), partition, context.conf(), qosFlags)
              .map(Obstacle::reason);
      isDown = limit.isPresent() && limit.get().equals(PendingReason.PARTITION_DOWN);
      if (enforcement == PartEnforcement.ALL && limit.isPresent() && !isDown) {
        return Optional.of(new SlurmRefusal(SlurmError.PARTITION_CONFIGURATION));
      }
      if (limit.isEmpty() || isTriedDespite(limit.get())) {
        lastTried = partition;
        Outcome outcome = tryIn(job, partition, limit.isEmpty());
        best = Comparators.max(best, isDown && outcome == Outcome.FITS ? Outcome.WAITS : outcome);
      }
      if (best.compareTo(Outcome.WAITS) >= 0 && enforcement != PartEnforcement.ALL) {
        break;
      }
    }
    if (best == Outcome.FITS) {
      job.trial().listByTier(job.request().partitions());
    }
    return best.compareTo(Outcome.WAITS) >= 0 || isDown
        ? Optional.empty()
        : refusal(job, lastTried);
  }

  private boolean isTriedDespite(PendingReason limit) {
    return enforcement != PartEnforcement.ANY
        && !limit.equals(PendingReason.PARTITION_CONFIG)
        && !limit.equals(PendingReason.PARTITION_NODE_LIMIT);
  }

  private Outcome tryIn(Job job, Partition partition, boolean keepsLimits) {
    Sizing sizing = MemoryLimits.of(job.status(), partition, context.conf()).sizing();
    if (keepsLimits) {
      job.trial().sized(sizing);
    }
    if (job.request().hold()) {
      return Outcome.WAITS;
    }
    Demand demand = demands.of(sizing.toPlace(job.request().resources()), partition);
    if (reservations.shutOut(job.request(), partition.name())) {
      return Outcome.NEVER_FITS;
    }
    if (reservations.awaitsStart(job.request())) {
      return Outcome.WAITS;
    }
    if (reservations
        .nodes()
        .confining(job.request())
        .filter(own -> !trials.fitsOn(demand, own))
        .isPresent()) {
      return Outcome.NEVER_FITS;
    }
    BitSet available = context.nodes().availableNow();
    if (!trials.everFits(demand)) {
      if (trials.lacksRequiredNode(job, demand, available)) {
        return Outcome.WAITS;
      }
      trials.noteMisfit(job, demand);
      return Outcome.NEVER_FITS;
    }
    trials.note(job, demand, available);
    // The two differ only in how several partitions are shown.
    return job.request().partitions().size() == 1 || trials.fitsBesideExclusiveUse(job, demand)
        ? Outcome.FITS
        : Outcome.WAITS;
  }

  private Optional<SlurmRefusal> refusal(Job job, @Nullable Partition lastTried) {
    if (lastTried != null && trials.contradictsTopology(demandIn(job, lastTried))) {
      return Optional.of(new SlurmRefusal(SlurmError.TOPOLOGY_CONFIGURATION));
    }
    if (lastTried != null) {
      String hint = hint(job, demandIn(job, lastTried)).orElse(null);
      return Optional.of(new SlurmRefusal(SlurmError.NODE_CONFIGURATION, hint));
    }
    return enforcement == PartEnforcement.NO
        ? Optional.empty()
        : Optional.of(new SlurmRefusal(SlurmError.PARTITION_CONFIGURATION));
  }

  /** A job in a reservation that has begun is judged by that reservation's nodes alone. */
  private Optional<String> hint(Job job, Demand demand) {
    BitSet nodes =
        reservations.nodes().confining(job.request()).orElseGet(context.nodes()::members);
    return NodeSets.hasAll(nodes, demand.requiredNodes())
            && !reservations.shutOut(job.request(), demand.partition().name())
        ? trials.whatNoNodeHas(job, demand, nodes)
        : Optional.of("Problem using reservation");
  }

  /**
   * What {@code --test-only} places. It takes a count of tasks as a range of nodes, unless the job
   * names its nodes or their number (scenario test-only-spreads-tasks).
   */
  List<Demand> demandsForTest(Job job) {
    ResourceRequest asked = job.request().resources();
    boolean spreads = asked.tasks() > 1 && asked.maxNodes() == 0 && asked.requiredNodes().isEmpty();
    ResourceRequest tested =
        spreads
            ? asked.toBuilder()
                .minNodes(Math.max(1, asked.minNodes()))
                .maxNodes(asked.tasks())
                .build()
            : asked;
    return Lists.transform(partitionsOf(job), partition -> demandIn(job, tested, partition));
  }

  private List<Partition> partitionsOf(Job job) {
    return context.partitions().named(job.request().partitions());
  }

  private Demand demandIn(Job job, Partition partition) {
    return demandIn(job, job.request().resources(), partition);
  }

  private Demand demandIn(Job job, ResourceRequest asked, Partition partition) {
    Sizing sizing = MemoryLimits.of(job.status(), partition, context.conf()).sizing();
    return demands.of(sizing.toPlace(asked), partition);
  }
}
