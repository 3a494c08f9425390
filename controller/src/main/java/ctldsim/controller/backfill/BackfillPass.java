package ctldsim.controller.backfill;

import com.google.common.collect.ImmutableList;
import ctldsim.common.kernel.Clock;
import ctldsim.controller.job.Allocation;
import ctldsim.controller.job.ArrayPlace;
import ctldsim.controller.job.Job;
import ctldsim.controller.job.Obstacle;
import ctldsim.controller.job.Plan;
import ctldsim.controller.queue.JobQueue;
import ctldsim.controller.queue.QueueEntry;
import ctldsim.controller.sched.JobPlacer;
import ctldsim.controller.sched.Policies;
import ctldsim.controller.select.Placement;
import ctldsim.controller.state.Context;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One pass: it forgets all plans, and gives each job in turn the earliest start that delays no
 * other.
 */
public final class BackfillPass {
  /** The parts of the controller that a pass works with. */
  public record Parts(
      Context context,
      BackfillSettings settings,
      JobQueue queue,
      Policies policies,
      StartForecast forecast,
      JobPlacer placer) {}

  private enum Outcome {
    STARTED,
    PLANNED,
    NEITHER
  }

  private final Parts parts;
  private final BackfillSettings settings;
  private final long now;
  private final Timeline timeline;
  private final BitSet plannedNodes = new BitSet();
  private final Set<Job> plannedJobs = new HashSet<>();
  private long holdsUntil = Clock.NEVER;
  private long tested;
  private long started;

  public BackfillPass(Parts parts) {
    this.parts = parts;
    this.settings = parts.settings();
    this.now = parts.context().now();
    this.timeline = new Timeline(now, parts.context().nodes().available());
  }

  /** Runs the pass, and returns until when another would do the same unless something changes. */
  public long run() {
    JobQueue queue = parts.queue();
    Quotas quotas = new Quotas(settings, parts.policies().accounting());
    queue.refresh();
    for (QueueEntry entry = queue.first();
        entry != null && !isUsedUp();
        entry = queue.after(entry)) {
      considerTasks(entry, quotas);
    }
    parts.context().nodes().setPlanned(plannedNodes);
    return Math.min(
        Math.min(holdsUntil, timeline.nextBoundary(now)), parts.forecast().holdsUntil());
  }

  private boolean isUsedUp() {
    return tested >= settings.maxJobsTested()
        || (settings.maxJobsStarted() > 0 && started >= settings.maxJobsStarted());
  }

  /**
   * An array is tried task by task, and at most {@code bf_max_job_array_resv} of them are planned.
   */
  private void considerTasks(QueueEntry entry, Quotas quotas) {
    Job job = entry.job();
    int plans = 0;
    while (parts.queue().contains(entry) && !isUsedUp()) {
      Optional<Obstacle> limit = parts.policies().limitOn(entry);
      limit.ifPresent(obstacle -> parts.context().jobs().setObstacle(job, obstacle));
      if (limit.isPresent() || !quotas.admits(entry)) {
        return;
      }
      tested++;
      job.considered(now);
      Outcome outcome = consider(entry);
      started += outcome == Outcome.STARTED ? 1 : 0;
      plans += outcome == Outcome.PLANNED ? 1 : 0;
      ArrayPlace array = job.status().array();
      if (outcome == Outcome.NEITHER
          || array == null
          || plans >= Math.min(array.tasks().length(), settings.maxArrayPlans())) {
        return;
      }
    }
  }

  private Outcome consider(QueueEntry entry) {
    long length = JobPlacer.leastLength(entry);
    holdsUntil = Math.min(holdsUntil, timeline.nextBoundary(now + length) - length);
    long trial = Math.max(now, parts.policies().reservations().earliestStart(entry.job()));
    while (trial < Clock.NEVER) {
      BitSet candidates = entry.demand().allowedNodes();
      long later = Math.min(timeline.nextRelease(candidates, trial), nextReservationEnd(trial));
      timeline.keepUnplanned(candidates, trial, trial + length);
      parts.policies().reservations().restrict(candidates, entry.job(), trial, trial + length);
      StartForecast.Start found =
          parts.forecast().earliest(entry.demand(), entry.job().user(), candidates).orElse(null);
      long start = found == null ? Clock.NEVER : Math.max(found.time(), trial);
      if (found == null || start > later) {
        trial = later;
      } else if (start == now) {
        return startNow(entry, found.placement());
      } else if (start > now + settings.window()) {
        holdsUntil = Math.min(holdsUntil, start - settings.window());
        announce(entry.job(), new Plan(start, ImmutableList.of()));
        return Outcome.NEITHER;
      } else if (isFree(entry.job(), found.placement().nodes(), start, length)) {
        plan(entry.job(), found.placement().nodes(), start, length);
        return Outcome.PLANNED;
      } else {
        trial = start > trial ? start : trial + settings.resolution();
      }
    }
    announce(entry.job(), null);
    return Outcome.NEITHER;
  }

  private long nextReservationEnd(long time) {
    return time > now + settings.window()
        ? Clock.NEVER
        : parts.policies().reservations().nextEndAfter(time);
  }

  private boolean isFree(Job job, BitSet nodes, long start, long length) {
    BitSet unreserved = (BitSet) nodes.clone();
    parts.policies().reservations().restrict(unreserved, job, start, start + length);
    return unreserved.equals(nodes)
        && !timeline.collides(nodes, settings.roundDown(start), settings.roundUp(start + length));
  }

  private Outcome startNow(QueueEntry entry, Placement placement) {
    long nextPlan =
        entry.job().request().timeMin().isPresent()
            ? timeline.firstPlanOn(placement.nodes())
            : Clock.NEVER;
    Optional<Obstacle> overLimit =
        parts.placer().start(entry, placement, Allocation.Source.BACKFILL, nextPlan);
    overLimit.ifPresent(obstacle -> parts.context().jobs().setObstacle(entry.job(), obstacle));
    return overLimit.isEmpty() ? Outcome.STARTED : Outcome.NEITHER;
  }

  /** The nodes are planned whole, even for a job that needs one CPU of them. */
  private void plan(Job job, BitSet nodes, long start, long length) {
    timeline.plan(nodes, settings.roundDown(start), settings.roundUp(start + length));
    plannedNodes.or(nodes);
    announce(job, new Plan(start, parts.context().nodes().namesOf(nodes)));
  }

  /** A job with several partitions, or tasks, shows the earliest of its plans. */
  private void announce(Job job, @Nullable Plan plan) {
    boolean isFirst = plannedJobs.add(job);
    if (isFirst
        || (plan != null && plan.start() < job.plan().map(Plan::start).orElse(Clock.NEVER))) {
      job.setPlan(plan);
    }
  }
}
