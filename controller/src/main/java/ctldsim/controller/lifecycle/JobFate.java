package ctldsim.controller.lifecycle;

import ctldsim.common.conf.ConfWord;
import ctldsim.common.message.ControllerMessage;
import ctldsim.common.process.ExitStatus;
import ctldsim.controller.job.Job;
import ctldsim.controller.node.Node;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.JobStatusBuilder;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.PendingReason;
import java.util.List;

/** The one rule that decides what becomes of a job whose node fails, whatever the cause. */
public final class JobFate {
  private final Context context;
  private final JobResizer resizer;
  private final JobEnder ender;
  private final Requeuer requeuer;
  private final Cleanup cleanup;
  private final boolean requeuesOnResumeFailure;

  public JobFate(
      Context context, JobResizer resizer, JobEnder ender, Requeuer requeuer, Cleanup cleanup) {
    this.context = context;
    this.resizer = resizer;
    this.ender = ender;
    this.requeuer = requeuer;
    this.cleanup = cleanup;
    this.requeuesOnResumeFailure = context.conf().has(ConfWord.REQUEUE_ON_RESUME_FAILURE);
  }

  /** {@code node} has failed. If it is off or booting, that is a failed resume. */
  public void nodeFailed(Node node) {
    nodeFailed(node, node.status().awaitsBoot());
  }

  public void nodeFailed(Node node, boolean resumeFailed) {
    cleanup.writeOff(node, List.of());
    for (Job job : node.jobs()) {
      JobStatus status = job.status();
      if (job.request().noKill() && !status.configuring() && job.allocation().shares().size() > 1) {
        resizer.goOnWithout(job, node);
      } else if (requeuer.mayRequeue(job)
          || (requeuesOnResumeFailure
              && resumeFailed
              && status.configuring()
              && job.request().isBatch())) {
        requeue(job, node.name(), JobCause.REQUEUED_BY_NODE_FAILURE);
      } else {
        kill(job, node.name(), JobCause.KILLED_BY_NODE_FAILURE, PendingReason.NODE_DOWN);
      }
    }
  }

  /** Whether the job's batch script has been sent to {@code node}. */
  public static boolean hasScriptOn(Job job, Node node) {
    return job.runsScript() && job.allocation().shares().get(0).node().equals(node.name());
  }

  /** The batch script is not where it should be, because its node has rebooted. */
  public void scriptLost(Job job, String node) {
    if (requeuer.mayRequeue(job)) {
      requeue(job, node, JobCause.REQUEUED_AS_MISSING);
    } else {
      kill(job, node, JobCause.MISSING_FROM_NODE, PendingReason.NONE);
    }
  }

  private void requeue(Job job, String node, JobCause cause) {
    JobStatusBuilder next = job.status().toBuilder().failedNode(node);
    if (ExpeditedRequeue.isAskedBy(job)) {
      next.heldState(JobState.EXPEDITING);
    }
    requeuer.requeue(job, next, cause, node);
  }

  private void kill(Job job, String node, JobCause cause, PendingReason reason) {
    JobStatusBuilder next =
        job.status().toBuilder()
            .state(JobState.NODE_FAIL)
            .failedNode(node)
            .exit(ExitStatus.killedBy(1));
    String why =
        job.request().isBatch()
            ? "--no-requeue or JobRequeue=0 forbids a requeue"
            : "a job of srun or salloc is never requeued";
    ender.end(job, next, cause, node, ControllerMessage.Terminate.Cause.NODE_FAILURE);
    context.jobs().setObstacle(job, new Obstacle(reason, () -> node + " failed, and " + why));
  }
}
