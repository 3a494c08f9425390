package ctldsim.controller.sched;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.conf.PreemptMode;
import ctldsim.common.kernel.Clock;
import ctldsim.common.message.ControllerMessage;
import ctldsim.common.process.ExitStatus;
import ctldsim.controller.job.Job;
import ctldsim.controller.license.Licenses;
import ctldsim.controller.lifecycle.JobEnder;
import ctldsim.controller.node.NodeSets;
import ctldsim.controller.preempt.PreemptionPolicy;
import ctldsim.controller.queue.QueueEntry;
import ctldsim.controller.reservation.ReservedNodes;
import ctldsim.controller.select.NodeSelector;
import ctldsim.controller.select.Occupancy;
import ctldsim.controller.select.Placement;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.PendingReason;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Makes room for a job that does not fit otherwise, by preempting as few others as the order
 * allows.
 */
public final class Preemptor {
  private static final int REORDERINGS = 2;

  /** The nodes that a job would get if those jobs were gone. */
  private record Room(List<Job> removed, Placement placement) {
    BitSet nodes() {
      return placement.nodes();
    }
  }

  private final Context context;
  private final PreemptionPolicy policy;
  private final NodeSelector selector;
  private final JobEnder ender;
  private final Licenses licenses;
  private final ReservedNodes reserved;
  private final boolean reclaimsLicenses;

  public Preemptor(
      Context context,
      PreemptionPolicy policy,
      NodeSelector selector,
      JobEnder ender,
      Policies policies) {
    this.context = context;
    this.policy = policy;
    this.selector = selector;
    this.ender = ender;
    this.licenses = policies.licenses();
    this.reserved = policies.reservations().nodes();
    this.reclaimsLicenses = context.conf().has(ConfWord.RECLAIM_LICENSES);
  }

  public boolean isEnabled() {
    return policy.isEnabled();
  }

  /**
   * Whom to preempt for a job that lacks licenses, which only {@code reclaim_licenses} preempts
   * for.
   */
  Optional<Proposal> proposeForLicenses(QueueEntry entry, BitSet open) {
    return reclaimsLicenses ? propose(entry, open) : Optional.empty();
  }

  /**
   * Whom to preempt so that the job fits among {@code open}, if any choice would do. Those that are
   * only to be suspended are not among the victims.
   */
  public Optional<Proposal> propose(QueueEntry entry, BitSet open) {
    Room room = smallestRoom(entry, open, allCandidatesFor(entry));
    if (room == null) {
      return Optional.empty();
    }
    BitSet chosen = room.nodes();
    ImmutableList<Job> victims =
        room.removed().stream()
            .filter(job -> !policy.suspends(job))
            .filter(job -> overlap(job, chosen) > 0 || holdsLicense(job, entry))
            .collect(toImmutableList());
    return Optional.of(new Proposal.Preempt(entry.job(), victims));
  }

  /**
   * Where the job can start now on the CPUs of jobs that preemption suspends. Gang scheduling does
   * that once it has started.
   */
  public Optional<Placement> placeBySuspending(QueueEntry entry, BitSet clear) {
    List<Job> candidates = allCandidatesFor(entry).stream().filter(policy::suspends).toList();
    return Optional.ofNullable(smallestRoom(entry, clear, candidates)).map(Room::placement);
  }

  private @Nullable Room smallestRoom(QueueEntry entry, BitSet open, List<Job> candidates) {
    Room room = firstRoom(entry, open, candidates);
    for (int round = 0; room != null && round < REORDERINGS && room.removed().size() > 1; round++) {
      room = Objects.requireNonNullElse(firstRoom(entry, open, mostUsefulFirst(room)), room);
    }
    return room;
  }

  /** Preempts the victims, and says what the preemptor waits for meanwhile. */
  Obstacle commit(Proposal.Preempt proposal) {
    for (Job victim : proposal.victims()) {
      PreemptMode mode = policy.modeOf(victim);
      long grace =
          reserved
              .graceOfBorrower(victim, proposal.job().request())
              .orElseGet(() -> policy.graceOf(victim));
      victim.runningComponents().forEach(each -> preempt(each, mode, grace, proposal.job()));
    }
    return new Obstacle(
        PendingReason.RESOURCES,
        () -> "it waits for the jobs that it preempts, by PreemptType, to leave their nodes");
  }

  /** The running jobs that {@code entry} may end by preemption, in the order of their removal. */
  public List<Job> candidatesFor(QueueEntry entry) {
    return policy.isEnabled()
        ? allCandidatesFor(entry).stream().filter(job -> !policy.suspends(job)).toList()
        : List.of();
  }

  /** Whether {@code entry} may end or suspend any running job. */
  public boolean mayPreemptFor(QueueEntry entry) {
    return !allCandidatesFor(entry).isEmpty();
  }

  public boolean maySuspendFor(QueueEntry entry) {
    return policy.isEnabled() && allCandidatesFor(entry).stream().anyMatch(policy::suspends);
  }

  private List<Job> allCandidatesFor(QueueEntry entry) {
    return policy.isEnabled()
        ? policy.candidatesFor(
            entry.inQos(),
            entry.partition(),
            job -> holdsLicense(job, entry),
            job -> reserved.isBorrower(job, entry.reservation()))
        : List.of();
  }

  private boolean holdsLicense(Job holder, QueueEntry entry) {
    return reclaimsLicenses && licenses.keepsFrom(holder, entry.job());
  }

  /**
   * Takes jobs away in {@code order} until the job fits. Nodes that are completing count as free.
   */
  private @Nullable Room firstRoom(QueueEntry entry, BitSet open, List<Job> order) {
    if (order.isEmpty() || placeWithout(order, entry, open).isEmpty()) {
      return null;
    }
    for (int count = 0; ; count++) {
      List<Job> removed = order.subList(0, count);
      Optional<Placement> placement = placeWithout(removed, entry, open);
      if (placement.isPresent()) {
        return new Room(removed, placement.get());
      }
    }
  }

  private Optional<Placement> placeWithout(List<Job> jobs, QueueEntry entry, BitSet open) {
    List<Job> ended = jobs.stream().filter(job -> !policy.suspends(job)).toList();
    if (!licenses.sufficeWithout(entry.job(), entry.reservation(), entry.leastLength(), ended)) {
      return Optional.empty();
    }
    Occupancy left = Occupancy.without(ended, context.nodes());
    if (ended.size() < jobs.size()) {
      left = left.suspending(jobs.stream().filter(policy::suspends).toList(), context.nodes());
    }
    return selector.place(reserved.demandNow(entry), entry.job().user(), open, left);
  }

  /**
   * The job whose removal made the room may be enough alone. The others follow by their share of
   * its nodes.
   */
  private List<Job> mostUsefulFirst(Room room) {
    List<Job> order = new ArrayList<>(room.removed());
    Job decisive = order.remove(order.size() - 1);
    order.sort(Comparator.comparingInt(job -> -overlap(job, room.nodes())));
    order.add(0, decisive);
    return order;
  }

  private int overlap(Job job, BitSet nodes) {
    return NodeSets.both(context.nodes().setOf(job.allocation().nodes()), nodes).cardinality();
  }

  private void preempt(Job victim, PreemptMode mode, long grace, Job preemptor) {
    JobStatus status = victim.status();
    if (grace == 0) {
      ender.preempt(victim, mode, "JobId=" + preemptor.id());
    } else if (status.preemptTime() == Clock.UNSET) {
      JobStatus warned =
          status.toBuilder()
              .preemptTime(context.now())
              .endTime(Math.min(status.endTime(), context.now() + grace))
              .build();
      context.jobs().change(victim, warned, JobCause.GRACE_BEGAN, "JobId=" + preemptor.id());
      context
          .toNodes()
          .accept(
              new ControllerMessage.Signal(
                  victim.run(),
                  victim.allocation().nodes(),
                  ControllerMessage.Signal.Target.NUMBERED_STEPS,
                  0,
                  ExitStatus.SIGTERM));
    }
  }
}
