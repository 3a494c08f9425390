package ctldsim.controller.lifecycle;

import ctldsim.common.journal.Actor;
import ctldsim.common.message.ControllerMessage;
import ctldsim.controller.job.Job;
import ctldsim.controller.job.JobListener;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.Hold;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.JobStatusBuilder;

/**
 * What one component's end does to the rest of a heterogeneous job. The end of the leader's script
 * ends them all, and a requeue, a preemption or a failed node takes them all. A later component
 * that is cancelled or times out ends alone.
 *
 * <p>The others follow at the end of the same second, since a listener may not change a job.
 */
public final class HetJobFate implements JobListener {
  private final Context context;
  private final JobEnder ender;
  private final Requeuer requeuer;

  private HetJobFate(Context context, JobEnder ender, Requeuer requeuer) {
    this.context = context;
    this.ender = ender;
    this.requeuer = requeuer;
  }

  /** Also takes up the components that a restart has parted. */
  public static void start(Context context, JobEnder ender, Requeuer requeuer) {
    HetJobFate fate = new HetJobFate(context, ender, requeuer);
    context.jobs().listen(Scope.COMPONENTS, fate);
    for (Job job : context.jobs().all()) {
      if (job.status().het() != null && !job.status().holdsResources()) {
        fate.soon(() -> fate.catchUpWith(job));
      }
    }
  }

  private void catchUpWith(Job job) {
    if (job.status().isPending() || job.status().state() == JobState.NODE_FAIL) {
      stopOthers(job, JobCause.OUTLIVED_CONFIGURATION, "component " + job.id() + " has stopped");
    } else if (!job.status().completing() && !job.status().isLaterComponent()) {
      passOnExit(job);
    }
  }

  @Override
  public void changed(Job job, JobChanged change) {
    switch (change.cause()) {
      case EXITED, SCRIPT_KILLED, CLEANED_UP -> {
        if (!change.after().isLaterComponent()) {
          soon(() -> passOnExit(job));
        }
      }
      case CANCELLED, TIMED_OUT -> {}
      default -> {
        if (change.stopped()) {
          soon(() -> stopOthers(job, change.cause(), change.subject()));
        }
      }
    }
  }

  private void soon(Runnable action) {
    context.timers().atEndOfSecond(Actor.CONTROLLER, action);
  }

  private void passOnExit(Job leader) {
    if (leader.status().isFinished()) {
      leader.components().forEach(job -> ender.exited(job, leader.status().exit()));
    }
  }

  /** Gives the running components the state, the hold and the reason that {@code first} got. */
  private void stopOthers(Job first, JobCause cause, String subject) {
    JobStatus model = first.status();
    for (Job job : first.components()) {
      if (model.holdsResources() || !job.status().holdsResources()) {
        continue;
      }
      JobStatusBuilder next = job.status().toBuilder().preemptTime(model.preemptTime());
      if (model.hold() != Hold.NONE) {
        next.hold(model.hold()).heldState(model.heldState());
      }
      if (model.isPending()) {
        requeuer.requeue(job, next, cause, subject);
      } else {
        ender.end(job, next.state(model.state()).exit(model.exit()), cause, subject, signal(cause));
      }
      if (model.hold() != Hold.NONE || !model.isPending()) {
        context.jobs().setObstacle(job, first.obstacle());
      }
    }
  }

  private static ControllerMessage.Terminate.Cause signal(JobCause cause) {
    return cause == JobCause.PREEMPTED
        ? ControllerMessage.Terminate.Cause.PREEMPTED
        : ControllerMessage.Terminate.Cause.NODE_FAILURE;
  }
}
