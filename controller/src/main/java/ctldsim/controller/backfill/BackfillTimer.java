package ctldsim.controller.backfill;

import ctldsim.controller.core.PeriodicTask;
import ctldsim.controller.core.Timers;
import java.util.BitSet;
import java.util.function.BooleanSupplier;

/**
 * When backfill runs: {@code bf_interval} after its last pass, but put off until something changes.
 * While a job stays in the queue, passes come at every interval.
 */
public final class BackfillTimer {
  /** After so many plans that no client has seen, passes put off those that decide no start. */
  private static final long MOST_UNSEEN_PLANS = 10_000;

  private final BackfillPass.Parts parts;
  private final BooleanSupplier mustRunEveryPass;
  private final Timers.Alarm alarm;
  private final LastPass lastPlans;
  private final long interval;
  private long lastPass;
  private boolean runsAtEveryInterval;
  private boolean changed;
  private long unseenPlans;
  private boolean plansArePutOff;

  /**
   * Such a pass is left out when it would do what the last did, unless {@code mustRunEveryPass}.
   */
  public BackfillTimer(BackfillPass.Parts parts, BooleanSupplier mustRunEveryPass) {
    this.parts = parts;
    this.mustRunEveryPass = mustRunEveryPass;
    this.alarm = parts.context().timers().alarm(PeriodicTask.BACKFILL, this::run);
    this.lastPlans = new LastPass(parts);
    this.interval = parts.settings().interval();
    this.lastPass = parts.context().now();
  }

  /** Keeps the rhythm of a real controller, whose last known pass was at {@code time}. */
  public void lastRanAt(long time) {
    long now = parts.context().now();
    lastPass = interval > 0 ? now - (now - time) % interval : now;
  }

  public void somethingChanged() {
    if (changed || !parts.settings().enabled()) {
      return;
    }
    changed = true;
    if (runsAtEveryInterval) {
      alarm.setOnGrid(parts.context().now(), lastPass, interval);
    } else {
      alarm.set(lastPass + interval);
    }
  }

  /**
   * A client is about to see plans: makes those that were put off, and has passes make all again.
   */
  public void showPlans() {
    unseenPlans = 0;
    if (plansArePutOff && runsAtEveryInterval) {
      PlanPreview.update(parts);
      somethingChanged();
    }
    plansArePutOff = false;
  }

  private void run() {
    if (parts.policies().completeWait().holdsBack()) {
      alarm.set(alarm.nextTurn());
      return;
    }
    lastPass = parts.context().now();
    changed = false;
    if (parts.settings().builtin()) {
      if (parts.showsPlans()) {
        BuiltinEstimates.update(parts);
      }
      return;
    }
    plansArePutOff =
        parts.showsPlans()
            && unseenPlans > MOST_UNSEEN_PLANS
            && parts.context().shortcuts().skipsRepeatedWork();
    parts.queue().refresh();
    if (parts.queue().isEmpty()) {
      parts.context().nodes().setPlanned(new BitSet(0));
      runsAtEveryInterval = false;
      return;
    }
    BackfillPass pass = new BackfillPass(plansArePutOff ? parts.withoutPlans() : parts, lastPlans);
    long holdsUntil = pass.run();
    unseenPlans += pass.plansSought();
    runsAtEveryInterval = !parts.queue().isEmpty();
    if (runsAtEveryInterval) {
      long next =
          mustRunEveryPass.getAsBoolean()
              ? lastPass
              : Math.min(holdsUntil, parts.queue().nextWakeUp());
      alarm.setOnGrid(next, lastPass, interval);
    }
  }
}
