package ctldsim.runner.live;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;

/** The real processes for which a jump of the clock waits, since they need real time. */
final class Holds {
  private record Hold(long began, long ends) {}

  private final Map<String, Hold> byProcess = new HashMap<>();
  private int tasks;

  /** Makes jumps wait until {@code process} has ended, but no longer than {@code longest}. */
  void add(String process, Duration longest) {
    long now = System.nanoTime();
    byProcess.put(process, new Hold(now, now + longest.toNanos()));
  }

  void remove(String process) {
    byProcess.remove(process);
  }

  void taskStarted() {
    tasks++;
  }

  void taskEnded() {
    tasks--;
  }

  boolean tasksRun() {
    return tasks > 0;
  }

  /** Whether any process holds the clock, other than those that are {@code exempt}. */
  boolean anyBut(Predicate<String> exempt) {
    dropExpired();
    return !byProcess.keySet().stream().allMatch(exempt);
  }

  /** Whether a hold is left that began after this reading of {@link System#nanoTime}. */
  boolean anySince(long nanoTime) {
    dropExpired();
    return byProcess.values().stream().anyMatch(hold -> hold.began() - nanoTime > 0);
  }

  private void dropExpired() {
    long now = System.nanoTime();
    byProcess.values().removeIf(hold -> hold.ends() - now <= 0);
  }
}
