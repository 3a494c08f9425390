package ctldsim.controller.lifecycle;

import com.google.common.primitives.ImmutableIntArray;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.PreemptMode;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.hostlist.Ranges;
import ctldsim.common.kernel.Clock;
import ctldsim.common.message.ControllerMessage;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.User;
import ctldsim.controller.job.Job;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.Hold;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.JobStatusBuilder;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.PendingReason;
import ctldsim.protocol.job.ReasonCode;

/** The ways in which a job reaches a final state. */
public final class JobEnder {
  private static final Obstacle OUT_OF_MEMORY =
      new Obstacle(
          PendingReason.of(ReasonCode.OUT_OF_MEMORY),
          () ->
              "the kernel killed a process that passed the limit of cgroup.conf's ConstrainRAMSpace");

  private final Context context;
  private final Cleanup cleanup;
  private final Requeuer requeuer;
  private final ImmutableIntArray requeueCodes;
  private final ImmutableIntArray requeueAndHoldCodes;

  public JobEnder(Context context, Cleanup cleanup, Requeuer requeuer) {
    this.context = context;
    this.cleanup = cleanup;
    this.requeuer = requeuer;
    this.requeueCodes = exitCodes(context.conf(), ConfKey.REQUEUE_EXIT);
    this.requeueAndHoldCodes = exitCodes(context.conf(), ConfKey.REQUEUE_EXIT_HOLD);
  }

  private static ImmutableIntArray exitCodes(SlurmConf conf, ConfKey key) {
    return conf.text(key).map(Ranges::parse).orElse(ImmutableIntArray.of());
  }

  /** The batch script has ended, or srun or salloc gives up its allocation. */
  public void exited(Job job, ExitStatus exit) {
    JobStatus status = job.status();
    if (!status.holdsResources()) {
      if (status.isFinished() && status.exit().isSuccess() && !exit.isSuccess()) {
        context
            .jobs()
            .change(
                job,
                status.toBuilder().exit(exit).build(),
                JobCause.SCRIPT_KILLED,
                exit.toString());
      }
      return;
    }
    if (job.request().isBatch() && exit.signal() == 0 && requeuesByExitCode(job, exit)) {
      return;
    }
    JobState state = status.preemptTime() != Clock.UNSET ? JobState.PREEMPTED : stateAfter(exit);
    cleanup.stopRun(
        job,
        status.toBuilder().state(state).exit(exit),
        JobCause.EXITED,
        logged(exit),
        ControllerMessage.Terminate.Cause.FINISHED);
    if (state == JobState.FAILED) {
      context
          .jobs()
          .setObstacle(job, new Obstacle(reasonFor(exit), () -> "it ended with status " + exit));
    } else if (state == JobState.OUT_OF_MEMORY) {
      context.jobs().setObstacle(job, OUT_OF_MEMORY);
    }
  }

  private static JobState stateAfter(ExitStatus exit) {
    if (exit.isOutOfMemory()) {
      return JobState.OUT_OF_MEMORY;
    }
    return exit.isSuccess() ? JobState.COMPLETED : JobState.FAILED;
  }

  private static String logged(ExitStatus exit) {
    if (exit.isOutOfMemory()) {
      return "OOM failure";
    }
    return exit.signal() == 0 ? "WEXITSTATUS " + exit.code() : "WTERMSIG " + exit.signal();
  }

  private boolean requeuesByExitCode(Job job, ExitStatus exit) {
    int code = exit.code();
    if (code != 0 && ExpeditedRequeue.isAskedBy(job) && requeuer.mayRequeue(job)) {
      JobStatusBuilder next = job.status().toBuilder().heldState(JobState.EXPEDITING).exit(exit);
      requeuer.requeue(job, next, JobCause.REQUEUED_AS_EXPEDITED, Integer.toString(code));
    } else if (requeueAndHoldCodes.contains(code)) {
      JobStatusBuilder held =
          job.status().toBuilder().hold(Hold.USER).heldState(JobState.SPECIAL_EXIT);
      requeuer.requeue(job, held, JobCause.REQUEUED_BY_EXIT_CODE, "RequeueExitHold");
      context
          .jobs()
          .setObstacle(
              job,
              new Obstacle(
                  PendingReason.HELD_BY_USER,
                  () -> "RequeueExitHold lists its exit code, " + code));
    } else if (requeueCodes.contains(code)) {
      requeuer.requeue(job, JobCause.REQUEUED_BY_EXIT_CODE, "RequeueExit");
    }
    return job.status().isPending();
  }

  private static PendingReason reasonFor(ExitStatus exit) {
    return exit.signal() == 0
        ? PendingReason.NON_ZERO_EXIT_CODE
        : new PendingReason(
            ReasonCode.RAISED_SIGNAL, exit.signal() + "(" + exit.signalDescription() + ")");
  }

  /** Cancels a pending or a running job. A pending one keeps its reason. */
  public void cancel(Job job, User by) {
    JobStatusBuilder next = job.status().toBuilder().state(JobState.CANCELLED).cancelledBy(by);
    end(
        job,
        next,
        JobCause.CANCELLED,
        Integer.toString(by.uid()),
        ControllerMessage.Terminate.Cause.CANCELLED);
  }

  public void timeOut(Job job, String evidence) {
    end(
        job,
        job.status().toBuilder().state(JobState.TIMEOUT),
        JobCause.TIMED_OUT,
        "",
        ControllerMessage.Terminate.Cause.TIME_LIMIT);
    context.jobs().setObstacle(job, new Obstacle(PendingReason.TIME_LIMIT, () -> evidence));
  }

  /** Ends a pending job that can never run. */
  public void giveUp(Job job, JobState state, JobCause cause, Obstacle why) {
    context.jobs().setObstacle(job, why);
    ExitStatus exit = state == JobState.CANCELLED ? ExitStatus.SUCCESS : ExitStatus.killedBy(1);
    end(
        job,
        job.status().toBuilder().state(state).exit(exit),
        cause,
        "",
        ControllerMessage.Terminate.Cause.CANCELLED);
  }

  /** Requeues or ends a victim of preemption, as {@code mode} and the job allow. */
  public void preempt(Job victim, PreemptMode mode, String preemptor) {
    JobStatusBuilder next = victim.status().toBuilder();
    if (next.preemptTime() == Clock.UNSET) {
      next.preemptTime(context.now());
    }
    if (mode == PreemptMode.REQUEUE && requeuer.mayRequeue(victim)) {
      requeuer.requeue(victim, next, JobCause.REQUEUED_BY_PREEMPTION, preemptor);
    } else {
      JobState state = victim.status().configuring() ? JobState.CANCELLED : JobState.PREEMPTED;
      end(
          victim,
          next.state(state),
          JobCause.PREEMPTED,
          preemptor,
          ControllerMessage.Terminate.Cause.PREEMPTED);
    }
  }

  void end(
      Job job,
      JobStatusBuilder next,
      JobCause cause,
      String subject,
      ControllerMessage.Terminate.Cause why) {
    if (job.status().holdsResources()) {
      cleanup.stopRun(job, next, cause, subject, why);
    } else if (job.status().isPending()) {
      next.startTime(context.now()).endTime(context.now());
      context.jobs().change(job, next.build(), cause, subject);
    }
  }
}
