package ctldsim.runner.forecast;

import ctldsim.common.journal.Entry;
import ctldsim.common.kernel.Scheduled;
import ctldsim.common.message.BatchWork;
import ctldsim.common.message.JobRun;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.User;
import ctldsim.protocol.job.CompleteAllocation;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobStatus;
import ctldsim.simulation.Simulation;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Ends each job that has no script after a run time drawn from a history. */
final class EarlyEnds {
  private final Simulation simulation;
  private final RunTimes history;
  private final Map<JobRun, Long> runTimes = new HashMap<>();
  private final Map<JobRun, Scheduled> ends = new HashMap<>();

  EarlyEnds(Simulation simulation, RunTimes history) {
    this.simulation = simulation;
    this.history = history;
  }

  void read(Entry entry) {
    if (!(entry.event() instanceof JobChanged change)) {
      return;
    }
    JobStatus job = change.after();
    JobStatus before = change.before();
    if (before != null && (change.stopped() || job.isSuspended())) {
      Optional.ofNullable(ends.remove(before.run())).ifPresent(Scheduled::cancel);
    }
    if (before != null && change.stopped()) {
      runTimes.remove(before.run());
    } else if (job.executes()
        && (change.started() || change.resumed() || change.cause() == JobCause.CONFIGURED)
        && !(job.request().work() instanceof BatchWork.Script)) {
      awaitEnd(job, job.ranBy(entry.time()));
    }
  }

  private void awaitEnd(JobStatus job, long elapsed) {
    if (!runTimes.containsKey(job.run())) {
      history
          .draw(job, elapsed, simulation.setup().seed())
          .ifPresent(seconds -> runTimes.put(job.run(), seconds));
    }
    Long seconds = runTimes.get(job.run());
    if (seconds != null) {
      ends.put(
          job.run(), simulation.loop().after(Math.max(1, seconds - elapsed), () -> end(job.id())));
    }
  }

  private void end(long jobId) {
    simulation
        .slurmctld()
        .ifPresent(up -> up.handle(User.ROOT, new CompleteAllocation(jobId, ExitStatus.SUCCESS)));
  }
}
