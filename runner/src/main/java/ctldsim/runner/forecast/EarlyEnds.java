package ctldsim.runner.forecast;

import ctldsim.common.journal.Entry;
import ctldsim.common.message.BatchWork;
import ctldsim.common.message.JobRun;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.User;
import ctldsim.protocol.job.CompleteAllocation;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobStatus;
import ctldsim.simulation.Simulation;
import java.util.HashSet;
import java.util.Set;

/** Ends each job that has no script after a run time drawn from a history. */
final class EarlyEnds {
  private final Simulation simulation;
  private final RunTimes history;
  private final Set<JobRun> running = new HashSet<>();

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
    if (before != null && change.stopped()) {
      running.remove(before.run());
    } else if (job.executes()
        && (change.started() || change.cause() == JobCause.CONFIGURED)
        && !(job.request().work() instanceof BatchWork.Script)) {
      long elapsed = entry.time() - job.startTime();
      running.add(job.run());
      history
          .draw(job, elapsed, simulation.setup().seed())
          .ifPresent(
              seconds ->
                  simulation.loop().after(Math.max(1, seconds - elapsed), () -> end(job.run())));
    }
  }

  private void end(JobRun run) {
    if (running.contains(run)) {
      simulation
          .slurmctld()
          .ifPresent(
              up -> up.handle(User.ROOT, new CompleteAllocation(run.jobId(), ExitStatus.SUCCESS)));
    }
  }
}
