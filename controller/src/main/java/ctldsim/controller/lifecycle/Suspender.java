package ctldsim.controller.lifecycle;

import ctldsim.common.journal.Actor;
import ctldsim.common.kernel.Clock;
import ctldsim.common.message.ControllerMessage;
import ctldsim.common.message.NodeShare;
import ctldsim.controller.job.Job;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.Occupation;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.Hold;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.JobStatusBuilder;
import ctldsim.protocol.job.Suspension;

/**
 * Suspends and resumes jobs. One that scontrol suspends frees its CPUs. One that gang scheduling
 * suspends stays booked on them, and so counts toward OverSubscribe. Both keep memory and GRES.
 */
public final class Suspender {
  private final Context context;

  public Suspender(Context context) {
    this.context = context;
  }

  /** Suspends a running job until its next turn. {@code why} ends the sentence of the event. */
  public void suspendUntilItsTurn(Job job, String why) {
    suspend(job, /* byRequest= */ false, why);
  }

  /** Suspends a running job, or one that waits for its turn, until scontrol resumes it. */
  public void suspendByRequest(Job job) {
    JobStatus status = job.status();
    if (status.isHeldBySuspension()) {
      return;
    }
    rebook(job, status.allocated().withoutCores());
    String why = "on request";
    if (status.isSuspended()) {
      JobStatus next = status.toBuilder().suspensions(status.suspension().requested()).build();
      context.jobs().change(job, next, JobCause.SUSPENDED, why);
    } else {
      suspend(job, /* byRequest= */ true, why);
    }
    context.passes().request();
  }

  private void suspend(Job job, boolean byRequest, String why) {
    JobStatus status = job.status();
    long now = context.now();
    Suspension begun =
        new Suspension(now, status.ranBy(now), status.suspension().earlier(), byRequest);
    JobStatus next = status.toBuilder().state(JobState.SUSPENDED).suspensions(begun).build();
    context.jobs().change(job, next, JobCause.SUSPENDED, why);
    context.toNodes().accept(new ControllerMessage.Suspend(job.run(), /* stops= */ true));
  }

  /** Resumes a suspended job, even if another has its CPUs (scenario suspend-frees-cpus). */
  public void resumeByRequest(Job job) {
    resume(job, JobCause.RESUMED_BY_REQUEST, "");
  }

  public void resumeInTurn(Job job, String why) {
    resume(job, JobCause.RESUMED_IN_TURN, why);
  }

  /** The job has what was left of its time limit. */
  private void resume(Job job, JobCause cause, String subject) {
    JobStatus status = job.status();
    JobStatusBuilder next =
        status.toBuilder()
            .state(JobState.RUNNING)
            .suspensions(status.suspension().endedAt(context.now()));
    if (status.isSuspendedByRequest()) {
      rebook(job, status.allocated());
      next.hold(Hold.NONE);
    }
    if (status.preemptTime() == Clock.UNSET) {
      long limit = JobStatus.plannedLength(status.timeLimit().orElseThrow());
      next.endTime(context.now() + limit - status.suspension().ranBefore());
    }
    context.jobs().change(job, next.build(), cause, subject);
    context.toNodes().accept(new ControllerMessage.Suspend(job.run(), /* stops= */ false));
  }

  /** Without gang scheduling, nothing else would resume the jobs that it has left suspended. */
  public void resumeThoseLeftWithoutTurns() {
    for (Job job : context.jobs().running()) {
      if (job.status().isSuspended() && !job.status().isSuspendedByRequest()) {
        context.timers().atEndOfSecond(Actor.CONTROLLER, () -> resumeIfWaiting(job));
      }
    }
  }

  private void resumeIfWaiting(Job job) {
    if (job.status().isSuspended() && !job.status().isSuspendedByRequest()) {
      resumeInTurn(job, "PreemptMode no longer has GANG");
    }
  }

  private void rebook(Job job, Allocation next) {
    Allocation booked = job.allocation();
    Occupation occupation = context.occupationBy(job, next.claim());
    for (int place = 0; place < next.shares().size(); place++) {
      NodeShare share = next.shares().get(place);
      Node node = context.nodes().get(share.node());
      context.nodes().vacate(node, job, booked.shares().get(place), booked.claim());
      context.nodes().occupy(node, share, occupation);
    }
  }
}
