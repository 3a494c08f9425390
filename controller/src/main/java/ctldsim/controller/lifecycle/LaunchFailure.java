package ctldsim.controller.lifecycle;

import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.message.JobRun;
import ctldsim.common.message.JobScript;
import ctldsim.common.process.User;
import ctldsim.controller.core.PeriodicTask;
import ctldsim.controller.core.Timers;
import ctldsim.controller.job.Job;
import ctldsim.controller.node.Node;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.Hold;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.job.JobStatusBuilder;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.PendingReason;
import ctldsim.protocol.job.ReasonCode;
import ctldsim.protocol.step.JobNotice;
import java.util.ArrayDeque;
import java.util.Deque;

/** What becomes of a job that does not get going: its Prolog fails, or its machine is gone. */
public final class LaunchFailure {
  private static final PendingReason HELD = PendingReason.of(ReasonCode.LAUNCH_FAILED);
  private static final PendingReason LIMIT_REACHED =
      PendingReason.of(ReasonCode.LAUNCH_FAILURE_LIMIT);

  private record LostLaunch(Job job, JobRun run, String node, long deadline) {}

  private final Context context;
  private final JobEnder ender;
  private final Requeuer requeuer;
  private final Timers.Alarm giveUp;
  private final Deque<LostLaunch> lost = new ArrayDeque<>();

  public LaunchFailure(Context context, JobEnder ender, Requeuer requeuer) {
    this.context = context;
    this.ender = ender;
    this.requeuer = requeuer;
    this.giveUp = context.timers().alarm(PeriodicTask.PING, this::requeueLostLaunches);
  }

  /**
   * Requeues a job whose Prolog failed, or cancels one that cannot be requeued. Only such requeues
   * count toward MaxBatchRequeue (scenario resume-timeouts-never-reach-the-hold).
   */
  public void prologFailed(Job job, String node) {
    JobStatusBuilder next =
        job.status().toBuilder().launchFailures(job.status().launchFailures() + 1);
    long limit = context.conf().number(ConfKey.MAX_BATCH_REQUEUE);
    boolean isForced = job.request().isBatch() && context.conf().has(ConfWord.PROLOG_FORCE_REQUEUE);
    if (!requeuer.mayRequeue(job) && !isForced) {
      context.toClients().accept(new JobNotice.PrologFailed(job.id(), node));
      if (job.status().awaitedScript() == JobScript.PROLOG) {
        context.jobs().setObstacle(job, Obstacle.NONE);
      }
      ender.cancel(job, User.ROOT);
    } else if (next.launchFailures() >= limit) {
      next.launchFailures(0).hold(Hold.ADMIN).heldState(JobState.REQUEUE_HOLD);
      requeuer.requeue(job, next, JobCause.LAUNCH_FAILED, node);
      explain(job, LIMIT_REACHED, "its launch has failed MaxBatchRequeue=" + limit + " times");
    } else if (context.conf().has(ConfWord.NOHOLD_ON_PROLOG_FAIL)) {
      requeuer.requeue(job, next, JobCause.LAUNCH_FAILED, node);
    } else {
      requeuer.requeue(job, next.hold(Hold.USER), JobCause.LAUNCH_FAILED, node);
      explain(
          job,
          HELD,
          "the Prolog failed on " + node + ", and SchedulerParameters lacks nohold_on_prolog_fail");
    }
  }

  private void explain(Job job, PendingReason reason, String evidence) {
    context.jobs().setObstacle(job, new Obstacle(reason, () -> evidence));
  }

  /**
   * What was sent to {@code node} in this second is lost. A batch script among it is requeued after
   * MessageTimeout, even under --no-requeue, because it never began (scenario
   * launch-on-a-vanished-machine).
   */
  public void unreachable(Node node) {
    long deadline = context.now() + context.conf().seconds(ConfKey.MESSAGE_TIMEOUT);
    for (Job job : node.jobs()) {
      if (job.status().startTime() == context.now() && JobFate.hasScriptOn(job, node)) {
        lost.add(new LostLaunch(job, job.run(), node.name(), deadline));
        giveUp.set(deadline);
      }
    }
  }

  private void requeueLostLaunches() {
    while (!lost.isEmpty() && lost.element().deadline() <= context.now()) {
      LostLaunch launch = lost.remove();
      if (launch.job().status().holdsResources() && launch.job().run().equals(launch.run())) {
        requeuer.requeue(launch.job(), JobCause.LAUNCH_LOST, launch.node());
      }
    }
    if (!lost.isEmpty()) {
      giveUp.set(lost.element().deadline());
    }
  }
}
