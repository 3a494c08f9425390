package ctldsim.controller.lifecycle;

import static java.util.Objects.requireNonNull;

import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.PreemptMode;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.kernel.Clock;
import ctldsim.common.message.ControllerMessage;
import ctldsim.controller.core.PeriodicTask;
import ctldsim.controller.core.Timers;
import ctldsim.controller.job.Job;
import ctldsim.controller.job.JobListener;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobStatus;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * The check that runs every 30 seconds from the controller's start. It ends CONFIGURING, sends the
 * warning of {@code --signal}, and enforces time limits and grace times.
 */
public final class JobCheck implements JobListener {
  public static final long PERIOD = 30;

  private final Context context;
  private final EndTimes endTimes;
  private final JobStarter starter;
  private final JobEnder ender;
  private final Function<Job, PreemptMode> preemptModeOf;
  private final Timers.Alarm alarm;
  private final Set<Job> configuring = new LinkedHashSet<>();
  private final Set<Job> unwarned = new LinkedHashSet<>();

  public JobCheck(
      Context context,
      EndTimes endTimes,
      JobStarter starter,
      JobEnder ender,
      Function<Job, PreemptMode> preemptModeOf) {
    this.context = context;
    this.endTimes = endTimes;
    this.starter = starter;
    this.ender = ender;
    this.preemptModeOf = preemptModeOf;
    this.alarm = context.timers().alarm(PeriodicTask.JOB_CHECK, this::check);
    context.jobs().running().forEach(job -> track(job, /* isNewRun= */ true));
    context.jobs().listen(Scope.RUNS, this);
    context.nodes().listeners().onStatus(node -> lookAgainIfNeeded());
    lookAgainIfNeeded();
  }

  private void lookAgainIfNeeded() {
    if (!configuring.isEmpty() || !context.shortcuts().skipsRepeatedWork()) {
      alarm.setOnGrid(context.now(), PERIOD);
    }
  }

  @Override
  public void changed(Job job, JobChanged change) {
    track(job, change.started());
  }

  private void track(Job job, boolean isNewRun) {
    JobStatus status = job.status();
    if (status.configuring()) {
      configuring.add(job);
    } else {
      configuring.remove(job);
    }
    if (!status.holdsResources()) {
      unwarned.remove(job);
      return;
    }
    if (isNewRun && job.request().warning() != null) {
      unwarned.add(job);
    }
    alarm.setOnGrid(unwarned.contains(job) ? warningTime(job) : status.endTime(), PERIOD);
  }

  private void check() {
    List.copyOf(configuring).forEach(starter::endConfiguringIfReady);
    List.copyOf(unwarned).forEach(this::warn);
    int overdue = endTimes.countBy(context.now());
    if (overdue < endTimes.size()) {
      alarm.setOnGrid(endTimes.get(overdue).time(), PERIOD);
    }
    List<Job> due = new ArrayList<>(overdue);
    for (int place = 0; place < overdue; place++) {
      due.add(endTimes.get(place).job());
    }
    due.forEach(this::enforceLimit);
    if (!context.shortcuts().skipsRepeatedWork()) {
      alarm.setOnGrid(context.now(), PERIOD);
    }
  }

  /** A warning may come up to one period early, so that it never comes late. */
  private static long warningTime(Job job) {
    return job.status().endTime() - requireNonNull(job.request().warning()).seconds() - PERIOD;
  }

  private void warn(Job job) {
    if (!job.status().executes()) {
      return;
    }
    if (warningTime(job) > context.now()) {
      alarm.setOnGrid(warningTime(job), PERIOD);
      return;
    }
    JobRequest.WarningSignal warning = requireNonNull(job.request().warning());
    unwarned.remove(job);
    ControllerMessage.Signal.Target target =
        warning.batchShellOnly()
            ? ControllerMessage.Signal.Target.BATCH_SHELL
            : ControllerMessage.Signal.Target.NUMBERED_STEPS;
    context
        .toNodes()
        .accept(
            new ControllerMessage.Signal(
                job.run(), job.allocation().nodes(), target, 0, warning.signal()));
  }

  private void enforceLimit(Job job) {
    JobStatus status = job.status();
    if (status.preemptTime() != Clock.UNSET) {
      ender.preempt(job, preemptModeOf.apply(job), "a job of higher priority");
    } else if (status.executes() && !job.isUnderWay()) {
      alarm.setOnGrid(context.now(), PERIOD); // Another component's nodes still boot.
    } else if (status.executes()) {
      long overTime = overTimeLimit(job);
      if (status.endTime() + overTime <= context.now()) {
        String limit = SlurmTime.padded(status.timeLimit().orElseThrow());
        ender.timeOut(
            job,
            "it ran past its time limit of " + limit + (overTime > 0 ? " and OverTimeLimit" : ""));
      } else {
        alarm.setOnGrid(status.endTime() + overTime, PERIOD);
      }
    }
  }

  /** For how long a running job may overrun. A partition's value wins. */
  public long overTimeLimit(Job job) {
    long global = context.conf().seconds(ConfKey.OVER_TIME_LIMIT);
    return context
        .partitions()
        .find(job.allocation().partition())
        .map(partition -> partition.conf().overTimeLimit().orElse(global))
        .orElse(global);
  }
}
