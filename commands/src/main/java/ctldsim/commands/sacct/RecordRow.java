package ctldsim.commands.sacct;

import ctldsim.commands.show.TresText;
import ctldsim.common.kernel.Clock;
import ctldsim.protocol.Tres;
import ctldsim.protocol.accounting.RecordedStep;
import ctldsim.protocol.accounting.RunView;
import ctldsim.protocol.accounting.TimeWindow;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobStatus;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * One line: a run, or one of its steps.
 *
 * @param job the run's status, with the tasks that this line stands for
 */
record RecordRow(Query query, RunView run, JobStatus job, @Nullable RecordedStep step) {
  JobRequest request() {
    return job.request();
  }

  /** What follows the job's id. */
  String stepSuffix() {
    if (step == null) {
      return "";
    }
    OptionalInt part = step.step().request().hetComponent();
    return "." + step.step().suffix() + (part.isPresent() ? "+" + part.getAsInt() : "");
  }

  /** What it was given; nothing for a job that never began. */
  Tres given() {
    if (step != null) {
      return step.step().tres();
    }
    Allocation allocation = job.allocation();
    return allocation == null ? Tres.NONE : allocation.tres();
  }

  Tres requested() {
    return step == null ? job.requested() : given();
  }

  long start() {
    long start = step == null ? run.start() : step.step().startTime();
    return query.options().truncates && start != Clock.UNSET ? query.window().clamp(start) : start;
  }

  long end() {
    long end = step == null ? run.end() : step.end();
    if (!query.options().truncates) {
      return end;
    }
    return end == Clock.UNSET ? query.window().until() : query.window().clamp(end);
  }

  long elapsed() {
    return start() == Clock.UNSET ? 0 : orNow(end()) - start() - suspended();
  }

  /** For how many seconds between its start and its end it was suspended. */
  long suspended() {
    if (start() == Clock.UNSET) {
      return 0;
    }
    TimeWindow own = new TimeWindow(start(), orNow(end()));
    return run.suspensions().stream()
        .mapToLong(span -> own.clamp(span.until()) - own.clamp(span.since()))
        .sum();
  }

  long cpuSeconds() {
    return elapsed() * given().cpus();
  }

  /** For how long it was eligible before it began. */
  long planned() {
    long eligible = run.eligible();
    long waitedUntil = run.start() == Clock.UNSET ? orNow(run.end()) : run.start();
    return eligible == Clock.UNSET ? 0 : waitedUntil - eligible;
  }

  /** A job with no limit of its own gets MaxTime on record only when it, or its array, starts. */
  boolean awaitsPartitionLimit() {
    return job.timeLimit().isEmpty();
  }

  private long orNow(long moment) {
    return moment == Clock.UNSET ? query.now() : moment;
  }

  String tresText(Tres tres) {
    return TresText.sorted(tres, query.options()::memory);
  }
}
