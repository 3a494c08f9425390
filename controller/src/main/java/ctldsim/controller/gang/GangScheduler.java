package ctldsim.controller.gang;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.journal.Actor;
import ctldsim.controller.core.PeriodicTask;
import ctldsim.controller.core.Timers;
import ctldsim.controller.job.Job;
import ctldsim.controller.job.JobListener;
import ctldsim.controller.lifecycle.JobStarter;
import ctldsim.controller.lifecycle.Suspender;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobStatus;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/**
 * {@code PreemptMode=GANG}: of jobs that have a core in common, only one runs. Those of one
 * partition take turns of SchedulerTimeSlice. A job of a higher PriorityTier keeps those of lower
 * ones suspended for as long as it runs. Partitions of the same tier ignore each other.
 */
public final class GangScheduler implements JobListener {
  private final Context context;
  private final Suspender suspender;
  private final long timeSlice;
  private final Timers.Alarm sliceEnd;
  private final Map<String, Rotation> byPartition = new LinkedHashMap<>();
  private boolean fillIsComing;
  private boolean isSwitching;

  private GangScheduler(Context context, Suspender suspender) {
    this.context = context;
    this.suspender = suspender;
    this.timeSlice = Math.max(1, context.conf().seconds(ConfKey.SCHEDULER_TIME_SLICE));
    this.sliceEnd = context.timers().alarm(PeriodicTask.TIME_SLICE, this::endSlice);
  }

  /** A new controller has forgotten whose turn is next, and goes by the order of allocation. */
  public static void start(Context context, Suspender suspender, JobStarter starter) {
    GangScheduler gang = new GangScheduler(context, suspender);
    for (Job job : context.jobs().running()) {
      if (takesTurns(job.status())) {
        gang.join(job, job.status().isSuspended());
      }
    }
    context.jobs().listen(gang);
    starter.afterEachLaunch(gang::fill);
    context.partitions().listen(gang::fillSoon);
  }

  /** Heterogeneous jobs are left out. */
  private static boolean takesTurns(JobStatus job) {
    return job.het() == null
        && job.holdsResources()
        && !job.configuring()
        && !job.isSuspendedByRequest();
  }

  @Override
  public void changed(Job job, JobChanged change) {
    if (isSwitching) {
      return;
    }
    JobStatus before = change.before();
    if (!takesTurns(change.after())) {
      if (before != null && takesTurns(before)) {
        fillSoon();
        rotationOf(before).remove(job);
      }
    } else if (before == null || !takesTurns(before)) {
      // A job that scontrol resumes runs on until its turn has come and gone (scenario
      // gang-resumed-job-runs-out-of-turn).
      join(job, /* waits= */ change.resumed());
    } else if (change.resized()) {
      fillSoon();
    }
  }

  private void join(Job job, boolean waits) {
    rotationOf(job.status()).add(job, waits ? Rotation.Turn.WAITING : Rotation.Turn.PARTIAL);
    fillSoon();
  }

  private Rotation rotationOf(JobStatus job) {
    return byPartition.computeIfAbsent(job.allocated().partition(), unused -> new Rotation());
  }

  /**
   * Other listeners must hear of the present change before any that follows from it. A slice may
   * end in this very second, before the fill.
   */
  private void fillSoon() {
    awaitSliceEnd();
    if (!fillIsComing) {
      fillIsComing = true;
      context
          .timers()
          .atEndOfSecond(
              Actor.CONTROLLER,
              () -> {
                fillIsComing = false;
                fill();
              });
    }
  }

  private void fill() {
    deal(Rotation::fill);
    awaitSliceEnd();
  }

  /** A slice that changes nothing is the last until some job comes or goes. */
  private void endSlice() {
    List<?> before = state();
    deal(
        (rotation, taken) ->
            rotation.hasWaitingJobs() ? rotation.rotate(taken) : rotation.fill(taken));
    if (!state().equals(before) || !context.shortcuts().skipsRepeatedWork()) {
      awaitSliceEnd();
    }
  }

  private List<?> state() {
    return byPartition.values().stream().map(Rotation::state).toList();
  }

  private void awaitSliceEnd() {
    if (byPartition.values().stream().anyMatch(Rotation::hasWaitingJobs)) {
      sliceEnd.setOnGrid(context.now(), timeSlice);
    }
  }

  /** Gives each partition, the highest tier first, the cores that higher tiers leave. */
  private void deal(BiFunction<Rotation, BusyCores, List<Rotation.Switch>> rule) {
    byPartition.values().removeIf(Rotation::isEmpty);
    ListMultimap<Integer, Rotation> byTier =
        MultimapBuilder.treeKeys(Comparator.<Integer>reverseOrder()).arrayListValues().build();
    byPartition.forEach((name, rotation) -> byTier.put(tierOf(name), rotation));
    List<Job> higher = new ArrayList<>();
    List<Rotation.Switch> switches = new ArrayList<>();
    for (Collection<Rotation> tier : byTier.asMap().values()) {
      for (Rotation rotation : tier) {
        BusyCores taken = new BusyCores();
        higher.forEach(taken::add);
        switches.addAll(rule.apply(rotation, taken));
      }
      tier.forEach(rotation -> higher.addAll(rotation.jobsWithCores()));
    }
    switches.sort(Comparator.comparing(each -> each.rival().isEmpty()));
    isSwitching = true;
    switches.forEach(this::carryOut);
    isSwitching = false;
  }

  private int tierOf(String partition) {
    return context.partitions().find(partition).map(each -> each.conf().priorityTier()).orElse(0);
  }

  private void carryOut(Rotation.Switch change) {
    Job job = change.job();
    Job rival = change.rival().orElse(null);
    if (rival == null && job.status().isSuspended()) {
      suspender.resumeInTurn(job, "gang scheduling gives it its cores");
    } else if (rival != null && !job.status().isSuspended()) {
      boolean isPeer = rival.allocation().partition().equals(job.allocation().partition());
      suspender.suspendUntilItsTurn(
          job,
          isPeer
              ? "for the time slice of job " + rival.id()
              : "for job " + rival.id() + ", of a higher PriorityTier");
    }
  }
}
