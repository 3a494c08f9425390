package ctldsim.controller.slurmdbd;

import ctldsim.common.journal.Entry;
import ctldsim.common.journal.Event;
import ctldsim.common.message.JobRun;
import ctldsim.common.step.DeviceMemoryUsed;
import ctldsim.protocol.accounting.RecordedStep;
import ctldsim.protocol.job.ArrayPlace;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.PriorityChanged;
import ctldsim.protocol.job.ReasonChanged;
import ctldsim.protocol.step.Step;
import ctldsim.protocol.step.StepEnded;
import ctldsim.protocol.step.StepStarted;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Every run of every job. It reads only the journal, and so outlives the controller. */
final class JobHistory {
  private static final long UNWEIGHTED_PRIORITY = 1;

  private final AccountingDatabase database;
  private final List<RunRecord> runs = new ArrayList<>();
  private final Map<Long, RunRecord> latest = new HashMap<>();
  private final Map<JobRun, RunRecord> begun = new HashMap<>();

  JobHistory(AccountingDatabase database) {
    this.database = database;
  }

  /** The runs in the order in which they became known. */
  List<RunRecord> runs() {
    return Collections.unmodifiableList(runs);
  }

  void read(Entry entry) {
    Event event = entry.event();
    if (event instanceof JobChanged change) {
      follow(change, entry.time());
    } else if (event instanceof PriorityChanged change) {
      latest(change.jobId()).ifPresent(run -> run.setPriority(change.highest()));
    } else if (event instanceof ReasonChanged change) {
      latest(change.jobId()).ifPresent(run -> run.waitFor(change.obstacle().reason()));
    } else if (event instanceof StepStarted started) {
      begun(started.step().request().run()).ifPresent(run -> run.add(started.step()));
    } else if (event instanceof StepEnded ended) {
      changeStep(
          ended.step().request().run(),
          ended.step().id(),
          ended.step().component(),
          step -> step.after(ended, entry.time()));
    } else if (event instanceof DeviceMemoryUsed used) {
      changeStep(
          used.run(),
          used.stepId().orElse(Step.BATCH),
          /* component= */ 0,
          step -> step.withDeviceMemory(used.peakMebibytes()));
    }
  }

  void cancelUnfinished(long time) {
    runs.forEach(run -> run.abandon(time));
  }

  private void follow(JobChanged change, long time) {
    JobStatus after = change.after();
    RunRecord run = latest.get(after.id());
    if (run == null) {
      ArrayPlace array = after.array();
      Optional<RunRecord> rest = array == null ? Optional.empty() : latest(array.arrayId());
      run = open(after, rest.map(RunRecord::priority).orElse(UNWEIGHTED_PRIORITY));
    } else if (change.requeued() && !run.hasEnded()) {
      run.endByRequeue(change, time);
    } else if (change.resized() && run.status().resizeTime() != time) {
      run.endByResize(time);
      open(after, run.priority(), run.suspensions());
    } else if (!run.hasEnded()) {
      run.follow(after);
    }
    // A requeued job gets its next record once it has left its nodes.
    if (run.hasEnded() && after.isPending() && !after.completing()) {
      open(after, run.priority());
    }
    String failedNode = after.failedNode();
    if (change.stopped() && failedNode != null) {
      run.blame(failedNode);
    }
    if (change.started()) {
      begun.put(new JobRun(after.id(), after.restarts()), run);
    }
  }

  private RunRecord open(JobStatus status, long priority) {
    SuspendedSpans suspensions = new SuspendedSpans();
    suspensions.restore(status);
    return open(status, priority, suspensions);
  }

  private RunRecord open(JobStatus status, long priority, SuspendedSpans suspensions) {
    RunRecord run = new RunRecord(database, status, priority, suspensions);
    runs.add(run);
    latest.put(status.id(), run);
    return run;
  }

  private Optional<RunRecord> latest(long jobId) {
    return Optional.ofNullable(latest.get(jobId));
  }

  private Optional<RunRecord> begun(JobRun run) {
    return Optional.ofNullable(begun.get(run));
  }

  private void changeStep(
      JobRun run, int stepId, int component, UnaryOperator<RecordedStep> change) {
    begun(run).ifPresent(record -> record.changeStep(stepId, component, change));
  }
}
