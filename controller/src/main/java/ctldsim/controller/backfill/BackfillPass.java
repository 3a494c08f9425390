package ctldsim.controller.backfill;

import com.google.common.collect.Iterators;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import ctldsim.common.effort.Chore;
import ctldsim.controller.queue.JobQueue;
import ctldsim.controller.queue.QueueEntry;
import ctldsim.controller.sched.JobPlacer;
import ctldsim.controller.sched.Policies;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.PendingReason;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One pass: it forgets all plans, and goes through the queue as far as the {@code bf_max_job_*}
 * settings allow.
 */
public final class BackfillPass {
  /** The parts of the controller that a pass works with. */
  public record Parts(
      Context context,
      BackfillSettings settings,
      JobQueue queue,
      Policies policies,
      StartForecast forecast,
      JobPlacer placer,
      boolean showsPlans) {
    Parts withoutPlans() {
      return new Parts(
          context, settings, queue, policies, forecast, placer, /* showsPlans= */ false);
    }
  }

  private final Parts parts;
  private final BackfillSettings settings;
  private final Planner planner;
  private final MaxJobsPerPass quotas;
  private final LastPass lastPass;
  private final PutOffPlans putOff;
  private final boolean putsPlansOff;
  private final long now;
  private @Nullable HetJobPlans hetJobs;
  private boolean hasMetArray;
  private long seen;
  private long tested;
  private long started;

  /** The queue must have been refreshed. */
  BackfillPass(Parts parts, LastPass lastPass) {
    this.parts = parts;
    this.settings = parts.settings();
    this.planner = new Planner(parts, /* mayStart= */ true);
    this.putsPlansOff = !parts.showsPlans() && !planner.plansLicenses();
    this.now = parts.context().now();
    this.lastPass = lastPass;
    this.putOff = new PutOffPlans(parts, planner, putsPlansOff ? lastPass.take() : null);
    this.quotas = new MaxJobsPerPass(settings, parts.policies().accounting());
  }

  /** Whether a pass gives {@code reason} to the jobs that it skips. */
  public static boolean gives(PendingReason reason) {
    return switch (reason.category()) {
      case ARRAY_THROTTLE, ACCESS, PARTITION, ACCOUNTING_LIMIT -> true;
      default -> false;
    };
  }

  /** Runs the pass, and returns until when another would do the same unless something changes. */
  long run() {
    JobQueue queue = parts.queue();
    Iterator<QueueEntry> reordered =
        parts.context().jobs().hasHetJobs()
            ? HetJobOrder.of(parts.context(), queue).map(List::iterator).orElse(null)
            : null;
    QueueEntry entry = reordered == null ? queue.first() : Iterators.getNext(reordered, null);
    while (entry != null && !isUsedUp()) {
      if (reordered == null || queue.contains(entry)) {
        visit(entry);
      }
      entry = reordered == null ? queue.after(entry) : Iterators.getNext(reordered, null);
    }
    if (hetJobs != null) {
      hetJobs.startOrExplain(
          settings.maxJobsStarted() > 0 ? settings.maxJobsStarted() - started : Long.MAX_VALUE);
    }
    putOff.leaveLastPass();
    if (putsPlansOff && hetJobs == null && !hasMetArray && !planner.countsOnThisSecond()) {
      lastPass.keep(putOff);
    }
    parts.context().nodes().setPlanned(planner.plannedNodes());
    parts.context().effort().spend(Chore.QUEUE_ENTRY, seen);
    parts.context().effort().spend(Chore.PLAN, plansSought());
    // The plan of a component that could start moves on with the clock.
    return hetJobs == null ? putOff.holdsUntil() : now;
  }

  private void visit(QueueEntry entry) {
    if (entry.isOfArray()) {
      considerTasks(entry);
    } else if (entry.isComponent()) {
      considerComponent(entry);
    } else if (mayBeTested(entry)) {
      considerSingle(entry);
    }
  }

  private void considerSingle(QueueEntry entry) {
    if (putsPlansOff) {
      started += putOff.starts(entry) ? 1 : 0;
    } else {
      consider(entry);
    }
  }

  private void considerComponent(QueueEntry entry) {
    if (hetJobs == null) {
      hetJobs = new HetJobPlans(parts, planner);
    }
    HetJobPlans plans = hetJobs;
    if (mayBeTested(entry)) {
      putOff.makeAll();
      plans.plan(entry);
      started += plans.startEarly(entry.job());
    } else {
      plans.skip(entry);
    }
  }

  long plansSought() {
    return planner.plansSought();
  }

  private boolean isUsedUp() {
    return tested >= settings.maxJobsTested()
        || (settings.maxJobsStarted() > 0 && started >= settings.maxJobsStarted());
  }

  /** A job at a limit or over a quota is skipped, and does not count as tested. */
  private boolean mayBeTested(QueueEntry entry) {
    seen++;
    Optional<Obstacle> limit = parts.policies().limitOnPlan(entry);
    if (limit.isPresent()
        && !limit.get().reason().equals(PendingReason.LICENSES)
        && !isHiddenByLackOfNodes(limit.get(), entry)) {
      parts.context().jobs().setObstacle(entry.job(), limit.get());
    }
    if (limit.isPresent() || !quotas.admits(entry)) {
      return false;
    }
    tested++;
    entry.job().considered(now);
    return true;
  }

  private boolean isHiddenByLackOfNodes(Obstacle limit, QueueEntry entry) {
    PendingReason shown = entry.job().obstacle().reason();
    return (shown.equals(PendingReason.NODES_UNAVAILABLE) || shown.meansNodesNotAvailable())
        && parts.policies().comesAfterNodes(limit, entry);
  }

  @CanIgnoreReturnValue
  private Planner.Outcome consider(QueueEntry entry) {
    putOff.makeAll();
    Planner.Outcome outcome = planner.consider(entry);
    started += outcome == Planner.Outcome.STARTED ? 1 : 0;
    return outcome;
  }

  /**
   * An array is tried task by task, and at most {@code bf_max_job_array_resv} of them are planned.
   */
  private void considerTasks(QueueEntry entry) {
    hasMetArray = true;
    int plans = 0;
    while (parts.queue().contains(entry) && !isUsedUp() && mayBeTested(entry)) {
      Planner.Outcome outcome = consider(entry);
      plans += outcome == Planner.Outcome.PLANNED ? 1 : 0;
      long waiting = parts.policies().arrays().tasksThatMayStart(entry.job());
      if (outcome == Planner.Outcome.NEITHER
          || plans >= Math.min(waiting, settings.maxArrayPlans())) {
        return;
      }
    }
  }
}
