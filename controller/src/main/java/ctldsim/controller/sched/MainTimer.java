package ctldsim.controller.sched;

import ctldsim.common.conf.ConfWord;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.journal.Actor;
import ctldsim.common.kernel.Clock;
import ctldsim.controller.core.PeriodicTask;
import ctldsim.controller.core.Timers;
import ctldsim.controller.queue.JobQueue;
import ctldsim.controller.state.Context;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;

/**
 * When the main scheduler runs: a full pass every {@code sched_interval}, and a short one on
 * request, but no sooner than {@code batch_sched_delay} after the last of either. A pass that comes
 * within {@code sched_min_interval} of the one before waits until that is over.
 */
public final class MainTimer {

  private final Context context;
  private final JobQueue queue;
  private final LongConsumer pass;
  private final BooleanSupplier mustRunEveryPass;
  private final Timers.Alarm alarm;
  private final SlurmConf conf;
  private final long interval;
  private final long shortDepth;
  private final long leastGap;
  private final Timers.Alarm gapEnds;
  private long lastPass = Clock.UNSET;
  private long waitingDepth;
  private long delay = ConfWord.BATCH_SCHED_DELAY.fallback();
  private long lastShortPass;
  private boolean requested;
  private boolean changed;
  private boolean runsAtOnce;

  /**
   * Makes the timer of {@code pass}, which takes its depth. A full pass is left out when nothing
   * has changed since the last, unless {@code mustRunEveryPass}.
   */
  public MainTimer(
      Context context, JobQueue queue, LongConsumer pass, BooleanSupplier mustRunEveryPass) {
    this.context = context;
    this.queue = queue;
    this.pass = pass;
    this.mustRunEveryPass = mustRunEveryPass;
    this.conf = context.conf();
    this.interval = Math.max(1, conf.number(ConfWord.SCHED_INTERVAL));
    this.shortDepth = conf.number(ConfWord.DEFAULT_QUEUE_DEPTH) + 1;
    this.alarm = context.timers().alarm(PeriodicTask.MAIN_SCHEDULER, this::tick);
    this.leastGap = TimeUnit.MICROSECONDS.toSeconds(conf.number(ConfWord.SCHED_MIN_INTERVAL));
    this.gapEnds = context.timers().alarm(PeriodicTask.MAIN_SCHEDULER, this::runWaitingPass);
    this.lastShortPass = context.now();
  }

  public void request() {
    requested = true;
    somethingChanged();
    long turn = alarm.nextTurn();
    alarm.set(Math.max(turn, lastTimedPassBefore(turn) + delay));
  }

  public void runAtOnce() {
    if (conf.has(ConfWord.DEFER)) {
      request();
    } else if (!runsAtOnce) {
      runsAtOnce = true;
      context
          .timers()
          .atEndOfSecond(
              Actor.SCHEDULER,
              () -> {
                runsAtOnce = false;
                run(shortDepth);
              });
    }
  }

  public void somethingChanged() {
    if (!changed) {
      changed = true;
      alarm.setOnGrid(context.now(), interval);
    }
  }

  /** A full pass that was left out still counts as having run. */
  private long lastTimedPassBefore(long time) {
    return Math.max(lastShortPass, lastFullPassBefore(time));
  }

  private long lastFullPassBefore(long time) {
    long start = context.timers().startTime();
    return start + (time - 1 - start) / interval * interval;
  }

  private void tick() {
    long now = context.now();
    if ((now - context.timers().startTime()) % interval == 0) {
      requested = false;
      changed = false;
      run(Long.MAX_VALUE);
    } else if (requested && now >= lastTimedPassBefore(now) + delay) {
      requested = false;
      lastShortPass = now;
      run(shortDepth);
    }
    if (requested) {
      request();
    }
    alarm.setOnGrid(
        changed || mustRunEveryPass.getAsBoolean() ? now : queue.nextWakeUp(), interval);
  }

  private void run(long depth) {
    boolean waitsAlready = waitingDepth > 0;
    waitingDepth = Math.max(waitingDepth, depth);
    if (waitsAlready) {
      return;
    }
    long earliest = Math.max(lastPass, lastFullPassBefore(context.now())) + leastGap;
    if (lastPass != Clock.UNSET && earliest > context.now()) {
      gapEnds.set(earliest);
    } else {
      runWaitingPass();
    }
  }

  private void runWaitingPass() {
    long depth = waitingDepth;
    waitingDepth = 0;
    lastPass = context.now();
    // The options are first read by the first pass, which therefore waits the default delay
    // (scenario main-batch-sched-delay-spaces-passes).
    delay = conf.number(ConfWord.BATCH_SCHED_DELAY);
    if (conf.number(ConfWord.SCHED_INTERVAL) >= 0) {
      pass.accept(depth);
    }
  }
}
