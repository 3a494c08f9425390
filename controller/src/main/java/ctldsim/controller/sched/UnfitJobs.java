package ctldsim.controller.sched;

import ctldsim.controller.job.Job;
import ctldsim.controller.job.JobTable;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.Hold;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.PendingReason;
import java.util.List;

/**
 * Holds a job that its only partition could never hold, as BadConstraints. An update of the job
 * releases it, and so does a change of the nodes' features (scenario
 * update-may-make-job-impossible).
 */
public final class UnfitJobs {
  private final JobTable jobs;

  UnfitJobs(Context context) {
    this.jobs = context.jobs();
    context
        .nodes()
        .listeners()
        .onDescriptions(() -> List.copyOf(jobs.pending()).forEach(job -> release(jobs, job)));
  }

  static Obstacle obstacleIn(Partition partition) {
    String name = partition.name();
    return new Obstacle(
        PendingReason.BAD_CONSTRAINTS,
        () -> "the Nodes of partition " + name + " could not hold it even if all were idle");
  }

  void hold(Job job, Partition partition) {
    jobs.change(job, job.status().toBuilder().hold(Hold.ADMIN).build(), JobCause.HELD);
    jobs.setObstacle(job, obstacleIn(partition));
  }

  /** Does nothing to a job that is not held for this cause. */
  public static void release(JobTable jobs, Job job) {
    if (job.status().hold() != Hold.NONE
        && job.obstacle().reason().equals(PendingReason.BAD_CONSTRAINTS)) {
      jobs.setObstacle(job, Obstacle.NONE);
      jobs.change(job, job.status().toBuilder().hold(Hold.NONE).build(), JobCause.RELEASED);
    }
  }
}
