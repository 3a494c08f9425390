package ctldsim.controller.core;

import com.google.common.collect.ObjectArrays;
import ctldsim.common.journal.Actor;
import ctldsim.common.journal.Journal;
import ctldsim.common.kernel.Clock;
import ctldsim.common.kernel.EventLoop;
import ctldsim.common.kernel.Phase;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The controller's timers. A task runs only when its {@link Alarm} is set, so quiet time is free.
 */
public final class Timers {
  private final EventLoop loop;
  private final Journal journal;
  private final long startTime;
  private final Runnable tick = this::tick;
  private Alarm[] alarms = {};
  private final Set<Long> bookedTicks = new HashSet<>();
  private @Nullable PeriodicTask running;
  private boolean stopped;

  public Timers(EventLoop loop, Journal journal, long startTime) {
    this.loop = loop;
    this.journal = journal;
    this.startTime = startTime;
  }

  /** When this controller started, from which its periodic tasks count. */
  public long startTime() {
    return startTime;
  }

  public Alarm alarm(PeriodicTask task, Runnable action) {
    Alarm alarm = new Alarm(task, action);
    alarms = ObjectArrays.concat(alarms, alarm);
    Arrays.sort(alarms, Comparator.comparing(each -> each.task));
    return alarm;
  }

  /** Runs {@code action} at the end of this second, unless the controller stops first. */
  public void atEndOfSecond(Actor actor, Runnable action) {
    loop.at(
        loop.now(),
        Phase.SETTLE,
        () -> {
          if (!stopped) {
            journal.actAs(actor, action);
          }
        });
  }

  public void stop() {
    stopped = true;
  }

  private void book(long time) {
    if (running == null && time < Clock.NEVER && bookedTicks.add(time)) {
      loop.at(time, Phase.TICK, tick);
    }
  }

  private void tick() {
    long now = loop.now();
    bookedTicks.remove(now);
    if (stopped) {
      return;
    }
    for (Alarm alarm : alarms) {
      if (alarm.due <= now) {
        alarm.due = Clock.NEVER;
        running = alarm.task;
        journal.actAs(alarm.task.actor, alarm.action);
      }
    }
    running = null;
    long next = Clock.NEVER;
    for (Alarm alarm : alarms) {
      next = Math.min(next, alarm.due);
    }
    book(next);
  }

  /** Runs one task once, at the earliest time that it was set for. */
  public final class Alarm {
    private final PeriodicTask task;
    private final Runnable action;
    private long due = Clock.NEVER;

    private Alarm(PeriodicTask task, Runnable action) {
      this.task = task;
      this.action = action;
    }

    /** The first tick at which this task can still run: this second's, if its turn is to come. */
    public long nextTurn() {
      boolean turnIsToCome = running != null && task.compareTo(running) > 0;
      return turnIsToCome ? loop.now() : loop.now() + 1;
    }

    /** Sets it for {@code time}, or for its next turn if that is later. */
    public void set(long time) {
      long wanted = Math.max(time, nextTurn());
      if (wanted < due) {
        due = wanted;
        book(due);
      }
    }

    /** Sets it for the first multiple of {@code period} after the start, from {@code time} on. */
    public void setOnGrid(long time, long period) {
      setOnGrid(time, startTime, period);
    }

    /**
     * Sets it for the first multiple of {@code period} after {@code origin}, from {@code time} on.
     */
    public void setOnGrid(long time, long origin, long period) {
      if (time < Clock.NEVER) {
        long from = Math.max(Math.max(time, nextTurn()), origin + 1);
        set(from + Math.floorMod(origin - from, period));
      }
    }

    public void clear() {
      due = Clock.NEVER;
    }
  }
}
