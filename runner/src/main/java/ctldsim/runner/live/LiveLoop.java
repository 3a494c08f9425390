package ctldsim.runner.live;

import ctldsim.common.error.NotModelledException;
import ctldsim.common.kernel.Clock;
import ctldsim.common.kernel.EventLoop;
import ctldsim.runner.scenario.play.BoundedSimulation;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Lets one thread at a time at the simulation, and moves its clock: steadily at the cluster's
 * speed, and in jumps for those who wait for a later moment.
 */
final class LiveLoop {
  private static final long LONGEST_TURN = Duration.ofMillis(50).toNanos();

  /** How often a thread looks whether a hold has expired. */
  private static final long POLL = Duration.ofMillis(20).toNanos();

  private static final long LONGEST_COMMAND = Duration.ofDays(366).toSeconds();

  /**
   * One who waits for {@code moment}. The {@code process} is empty unless the cluster started it.
   */
  static final class Waiter {
    private final String process;
    private final long moment;
    private final boolean isCommand;

    private Waiter(String process, long moment, boolean isCommand) {
      this.process = process;
      this.moment = moment;
      this.isCommand = isCommand;
    }
  }

  private final ReentrantLock lock = new ReentrantLock(/* fair= */ true);
  private final Condition changed = lock.newCondition();
  private final BoundedSimulation bounded;
  private final EventLoop events;
  private final LiveClock clock;
  private final Holds holds = new Holds();
  private final List<Waiter> waiters = new ArrayList<>();
  private final Consumer<NotModelledException> onMissingFeature;
  private final Consumer<Throwable> onBreakdown;
  private volatile boolean stopped;

  /**
   * After any failure but a missing feature the loop stops, and {@code onBreakdown} hears of it.
   */
  LiveLoop(
      BoundedSimulation bounded,
      double speed,
      Consumer<NotModelledException> onMissingFeature,
      Consumer<Throwable> onBreakdown) {
    this.bounded = bounded;
    this.events = bounded.simulation().loop();
    this.clock = new LiveClock(speed);
    this.onMissingFeature = onMissingFeature;
    this.onBreakdown = onBreakdown;
  }

  /** Starts the clock, of whose first second {@code elapsed} has already passed. */
  void start(Duration elapsed) {
    clock.set(events.now() + (clock.runs() ? elapsed.toMillis() / 1000.0 : 0));
    Posix.background("clock", () -> act(this::keepTime));
  }

  /** Waits for the present turn to end. From then on the simulation stands still. */
  void stop() {
    stopped = true;
    lock.lock();
    try {
      changed.signalAll();
    } finally {
      lock.unlock();
    }
  }

  /** Only within a turn. */
  Holds holds() {
    return holds;
  }

  /** Takes a turn: runs {@code action} at the present moment, then all that it makes due. */
  void act(Runnable action) {
    lock.lock();
    try {
      catchUp();
      if (!stopped) {
        action.run();
        passUntil(events.now());
      }
    } catch (RuntimeException | Error failure) {
      breakDown(failure);
    } finally {
      changed.signalAll();
      lock.unlock();
    }
  }

  /** Takes a turn in which {@code action} is an event of the simulation. */
  void post(Runnable action) {
    act(() -> events.post(action));
  }

  /** A clock that does not run jumps on for a command, from now until {@link #unblock}. */
  Waiter block(String process) {
    Waiter command = new Waiter(process, events.now() + LONGEST_COMMAND, /* isCommand= */ true);
    waiters.add(command);
    return command;
  }

  void unblock(@Nullable Waiter command) {
    waiters.remove(command);
  }

  /**
   * Within a turn, jumps to the next event on the way to {@code moment}, or else waits a little.
   * Others may take turns meanwhile.
   *
   * @param patient whether to leave real tasks all the time that they take
   */
  void approach(long moment, String process, boolean patient) {
    Waiter step = new Waiter(process, moment, /* isCommand= */ false);
    waiters.add(step);
    boolean jumped = !(patient && holds.tasksRun()) && jump();
    if (!jumped || lock.hasQueuedThreads()) {
      pause(jumped ? 1 : POLL);
    }
    waiters.remove(step);
    if (stopped) {
      throw new CancellationException();
    }
  }

  /**
   * On a clock that does not run, waits for the real programs that began after {@code nanoTime}.
   */
  void awaitProgramsSince(long nanoTime) {
    if (!clock.runs()) {
      act(
          () -> {
            while (!stopped && holds.anySince(nanoTime)) {
              pause(POLL);
            }
          });
    }
  }

  private void keepTime() {
    while (!stopped) {
      if (clock.runs()) {
        pause(clock.nanosUntil(events.nextTime()));
      } else if (waiters.stream().anyMatch(this::isWorthAJump)) {
        pause(jump() ? 1 : POLL);
      } else {
        pause(Long.MAX_VALUE);
      }
    }
  }

  private boolean isWorthAJump(Waiter waiter) {
    return waiter.isCommand && events.nextTime() <= waiter.moment;
  }

  /** Never passes a moment that a step waits for. A process that waits does not hold the clock. */
  private boolean jump() {
    long target = events.nextTime();
    for (Waiter waiter : waiters) {
      target = waiter.isCommand ? target : Math.min(target, waiter.moment);
    }
    if (target <= events.now() || target >= Clock.NEVER || holds.anyBut(this::isWaiting)) {
      return false;
    }
    passUntil(target);
    clock.set((double) target);
    changed.signalAll();
    return true;
  }

  private boolean isWaiting(String process) {
    return waiters.stream().anyMatch(waiter -> waiter.process.equals(process));
  }

  /** Gives up the turn until something changes, but no longer than {@code nanos}. */
  @SuppressWarnings("WaitNotInLoop") // Each caller loops.
  private void pause(long nanos) {
    try {
      long unused = changed.awaitNanos(Math.max(1, nanos));
    } catch (InterruptedException unexpected) {
      throw new IllegalStateException(unexpected);
    }
    catchUp();
  }

  /** A simulation that cannot keep up with the speed falls behind, so that callers get turns. */
  private void catchUp() {
    long present = clock.now();
    long began = System.nanoTime();
    while (!stopped && events.now() < present) {
      passUntil(Math.min(present, events.nextTime()));
      changed.signalAll();
      if (events.now() < present && System.nanoTime() - began > LONGEST_TURN) {
        clock.set((double) events.now());
        return;
      }
    }
  }

  private void passUntil(long moment) {
    boolean passed = false;
    while (!passed && !stopped) {
      try {
        bounded.passUntil(moment);
        passed = true;
      } catch (NotModelledException missing) {
        onMissingFeature.accept(missing);
      } catch (RuntimeException | Error failure) {
        breakDown(failure);
      }
    }
  }

  private void breakDown(Throwable failure) {
    stopped = true;
    onBreakdown.accept(failure);
  }
}
