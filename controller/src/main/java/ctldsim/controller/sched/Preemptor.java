package ctldsim.controller.sched;

import ctldsim.common.kernel.Clock;
import ctldsim.common.message.ControllerMessage;
import ctldsim.common.process.ExitStatus;
import ctldsim.controller.job.Job;
import ctldsim.controller.job.JobCause;
import ctldsim.controller.job.JobStatus;
import ctldsim.controller.job.Obstacle;
import ctldsim.controller.job.PendingReason;
import ctldsim.controller.lifecycle.JobEnder;
import ctldsim.controller.preempt.PreemptionPolicy;
import ctldsim.controller.queue.QueueEntry;
import ctldsim.controller.select.NodeSelector;
import ctldsim.controller.select.Occupancy;
import ctldsim.controller.select.Placement;
import ctldsim.controller.state.Context;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/**
 * Makes room for a job that does not fit otherwise, by preempting as few others as the order
 * allows.
 */
public final class Preemptor {
  private final Context context;
  private final PreemptionPolicy policy;
  private final NodeSelector selector;
  private final JobEnder ender;

  public Preemptor(
      Context context, PreemptionPolicy policy, NodeSelector selector, JobEnder ender) {
    this.context = context;
    this.policy = policy;
    this.selector = selector;
    this.ender = ender;
  }

  /**
   * Preempts, if that would let the job fit among {@code open}, and says what it then waits for.
   */
  Optional<Obstacle> makeRoom(QueueEntry entry, BitSet open) {
    if (!policy.isEnabled()) {
      return Optional.empty();
    }

    List<Job> removed = new ArrayList<>();
    Iterator<Job> candidates = policy.candidatesFor(entry.job(), entry.partition()).iterator();
    Optional<Placement> placement =
        selector.place(
            entry.demand(), entry.job().user(), open, Occupancy.without(removed, context.nodes()));
    while (placement.isEmpty() && candidates.hasNext()) {
      removed.add(candidates.next());
      placement =
          selector.place(
              entry.demand(),
              entry.job().user(),
              open,
              Occupancy.without(removed, context.nodes()));
    }
    if (placement.isEmpty()) {
      return Optional.empty();
    }
    BitSet chosen = placement.get().nodes();
    removed.removeIf(job -> !context.nodes().setOf(job.allocation().nodes()).intersects(chosen));
    removed.forEach(victim -> preempt(victim, entry.job()));
    return Optional.of(
        new Obstacle(
            PendingReason.RESOURCES,
            () -> "it waits for the jobs that it preempts, by PreemptType, to leave their nodes"));
  }

  private void preempt(Job victim, Job preemptor) {
    JobStatus status = victim.status();
    long grace = policy.graceOf(victim);
    if (grace == 0) {
      ender.preempt(victim, policy.modeOf(victim), "JobId=" + preemptor.id());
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
