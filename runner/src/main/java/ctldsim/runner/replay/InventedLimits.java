package ctldsim.runner.replay;

import com.google.common.collect.ImmutableMap;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.journal.Entry;
import ctldsim.common.message.BatchWork;
import ctldsim.common.process.User;
import ctldsim.protocol.admin.JobUpdate;
import ctldsim.protocol.admin.JobUpdateBuilder;
import ctldsim.protocol.admin.RequestEditBuilder;
import ctldsim.protocol.admin.UpdateJobs;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobRef;
import ctldsim.protocol.job.JobStatus;
import ctldsim.simulation.Simulation;
import java.util.HashMap;
import java.util.Map;

/**
 * Keeps a time limit that the trace did not give from ending its job. The limit is raised in its
 * last second, as an administrator might, so that backfill plans with it until then.
 */
final class InventedLimits {
  private static final long MINUTE = 60;

  private final Simulation simulation;
  private final Map<Long, JobStatus> unfinished = new HashMap<>();

  InventedLimits(Simulation simulation) {
    this.simulation = simulation;
  }

  void follow(JobStatus submitted) {
    unfinished.put(submitted.id(), submitted);
  }

  void read(Entry entry) {
    if (unfinished.isEmpty() || !(entry.event() instanceof JobChanged change)) {
      return;
    }
    JobStatus job = change.after();
    JobStatus before = unfinished.replace(job.id(), job);
    if (before == null) {
      return;
    }
    if (change.finished()) {
      unfinished.remove(job.id());
    } else if (job.holdsResources()
        && job.timeLimit().orElse(SlurmTime.INFINITE) != SlurmTime.INFINITE
        && (job.endTime() != before.endTime() || job.state() != before.state())) {
      long id = job.id();
      simulation.loop().after(Math.max(0, job.endTime() - entry.time() - 1), () -> raiseIfDue(id));
    }
  }

  private void raiseIfDue(long id) {
    JobStatus job = unfinished.get(id);
    if (job == null || !job.holdsResources() || job.endTime() > simulation.loop().now() + 1) {
      return;
    }
    long limit = job.timeLimit().orElseThrow();
    long work = job.request().work() instanceof BatchWork.Timed timed ? timed.seconds() : 0;
    JobUpdate update =
        JobUpdateBuilder.builder()
            .edit(RequestEditBuilder.builder().words("").stored(ImmutableMap.of()).build())
            .timeLimit(Math.max(limit, work / MINUTE * MINUTE) + MINUTE)
            .build();
    simulation
        .slurmctld()
        .orElseThrow()
        .handle(User.ROOT, new UpdateJobs(JobRef.ofRecord(job), update));
  }
}
