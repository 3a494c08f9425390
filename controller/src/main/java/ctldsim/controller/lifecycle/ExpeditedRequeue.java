package ctldsim.controller.lifecycle;

import ctldsim.controller.job.Job;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.PendingReason;
import ctldsim.protocol.job.ReasonCode;
import ctldsim.protocol.job.StoredOption;

/**
 * The rules of {@code --requeue=expedite}. No requeue of such a job waits out the requeue delay.
 * One that a node is to blame for makes it EXPEDITING, which puts it before all other jobs.
 */
public final class ExpeditedRequeue {
  static final Obstacle NO_NODE_TO_BLAME =
      new Obstacle(
          PendingReason.of(ReasonCode.REQUEUED_HELD),
          () -> "its script failed under --requeue=expedite, and no Epilog found a node at fault");

  private ExpeditedRequeue() {}

  static boolean isAskedBy(Job job) {
    return isAskedBy(job.request());
  }

  public static boolean isAskedBy(JobRequest request) {
    return request.submission().text(StoredOption.EXPEDITED_REQUEUE) != null;
  }

  /** Whether a job whose script failed has left its nodes without one of them having failed. */
  static boolean hasOnlyItselfToBlame(JobStatus job) {
    return job.isExpediting() && job.failedNode() == null;
  }
}
