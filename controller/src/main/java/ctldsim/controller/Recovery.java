package ctldsim.controller;

import com.google.common.primitives.ImmutableIntArray;
import ctldsim.common.message.NodeShare;
import ctldsim.common.process.User;
import ctldsim.controller.job.Job;
import ctldsim.controller.job.JobCause;
import ctldsim.controller.job.JobState;
import ctldsim.controller.job.JobStatus;
import ctldsim.controller.job.Obstacle;
import ctldsim.controller.job.PendingReason;
import ctldsim.controller.lifecycle.JobEnder;
import ctldsim.controller.state.Context;
import java.util.List;
import java.util.Optional;

/**
 * Fills a new controller's tables from saved state, and settles what the new slurm.conf has taken
 * away.
 */
final class Recovery {
  private Recovery() {}

  static void restoreNodes(Context context, SavedState saved) {
    saved.nodes().forEach(node -> node.restoreInto(context.nodes(), context.now()));
    for (Job job : List.copyOf(context.jobs().running())) {
      Optional<String> gone =
          job.allocation().nodes().stream()
              .filter(name -> !stillFits(context, job, name))
              .findFirst();
      if (gone.isPresent()) {
        JobStatus failed =
            job.status().toBuilder()
                .state(JobState.NODE_FAIL)
                .configuring(false)
                .endTime(context.now())
                .build();
        context.jobs().change(job, failed, JobCause.KILLED_BY_NODE_FAILURE, gone.get());
        context
            .jobs()
            .setObstacle(
                job,
                new Obstacle(
                    PendingReason.NODE_DOWN,
                    () -> "slurm.conf no longer has " + gone.get() + " as it was"));
        continue;
      }
      for (NodeShare share : job.allocation().shares()) {
        context
            .nodes()
            .occupy(context.nodes().get(share.node()), job, share, job.allocation().claim());
      }
    }
  }

  private static boolean stillFits(Context context, Job job, String name) {
    ImmutableIntArray cores = job.allocation().shareOn(name).orElseThrow().cores();
    return context
        .nodes()
        .find(name)
        .filter(node -> cores.stream().allMatch(core -> core < node.shape().cores()))
        .isPresent();
  }

  /** A job whose partitions are all gone is cancelled. */
  static void cancelHomelessJobs(Context context, JobEnder ender) {
    for (Job job : context.jobs().all()) {
      if (!job.status().isFinished()
          && context.partitions().named(job.status().partitions()).isEmpty()) {
        ender.cancel(job, User.ROOT);
      }
    }
  }
}
