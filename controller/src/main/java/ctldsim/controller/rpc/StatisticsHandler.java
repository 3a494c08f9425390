package ctldsim.controller.rpc;

import ctldsim.common.process.User;
import ctldsim.controller.job.JobListener;
import ctldsim.controller.slurmdbd.Privileges;
import ctldsim.controller.state.Context;
import ctldsim.protocol.Done;
import ctldsim.protocol.ResetStatistics;
import ctldsim.protocol.ShowStatistics;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.ArrayPlace;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobStatus;

/** Counts what sdiag prints. As in Slurm, the counters begin anew at midnight UTC. */
final class StatisticsHandler {
  private static final long DAY = 86_400;
  private static final SlurmError ACCESS_DENIED = new SlurmError("Access/permission denied");

  private static final class Period {
    final long since;
    long submitted;
    long started;
    long completed;
    long cancelled;
    long failed;
    long backfilled;
    long backfilledComponents;

    Period(long since) {
      this.since = since;
    }
  }

  private final Context context;
  private final Privileges privileges;
  private Period period;
  private long backfilledSinceStart;

  StatisticsHandler(ControllerParts parts) {
    this.context = parts.context();
    this.privileges = parts.privileges();
    this.period = new Period(context.now());
  }

  void addTo(RequestTable table) {
    context.jobs().listen(JobListener.Scope.UNFINISHED, (job, change) -> count(change));
    table.on(ShowStatistics.class, (caller, request) -> counters());
    table.on(ResetStatistics.class, (caller, request) -> reset(caller));
  }

  private Period today() {
    long midnight =
        context.now() - Math.floorMod(context.clock().start().unixTime(context.now()), DAY);
    if (period.since < midnight) {
      period = new Period(midnight);
    }
    return period;
  }

  private void count(JobChanged change) {
    Period counts = today();
    switch (change.cause()) {
      case SUBMITTED -> counts.submitted += tasksOf(change.after());
      case EXITED -> counts.completed++;
      case CANCELLED -> counts.cancelled++;
      case LAUNCH_FAILED -> counts.failed++;
      default -> {}
    }
    if (change.started()) {
      counts.started++;
      if (change.after().allocated().source() == Allocation.Source.BACKFILL) {
        counts.backfilled++;
        counts.backfilledComponents += change.after().het() == null ? 0 : 1;
        backfilledSinceStart++;
      }
    }
  }

  private static long tasksOf(JobStatus job) {
    ArrayPlace array = job.array();
    return array == null ? 1 : array.tasks().length();
  }

  private ShowStatistics.Counters counters() {
    Period counts = today();
    return new ShowStatistics.Counters(
        counts.since,
        counts.submitted,
        counts.started,
        counts.completed,
        counts.cancelled,
        counts.failed,
        context.jobs().pending().stream().mapToLong(job -> tasksOf(job.status())).sum(),
        context.jobs().running().size(),
        counts.backfilled,
        counts.backfilledComponents,
        backfilledSinceStart);
  }

  private Done reset(User caller) {
    if (!privileges.isAdministrator(caller)) {
      throw new SlurmRefusal(ACCESS_DENIED);
    }
    period = new Period(context.now());
    return Done.DONE;
  }
}
