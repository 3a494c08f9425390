package ctldsim.runner.sweep;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import ctldsim.common.error.InputException;
import ctldsim.common.error.Notice;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Makes runs on a pool of threads. */
public final class Workers {
  private static final Duration BETWEEN_LOOKS = Duration.ofMillis(100);

  private record Failure(Run run, Throwable cause) {}

  private final Sweep sweep;
  private final Consumer<RunResult> keeper;
  private final Map<Run, AtomicInteger> percentUnderWay = new ConcurrentHashMap<>();
  private final Map<Run, RunResult> finished = new ConcurrentHashMap<>();
  private final AtomicReference<@Nullable Failure> firstFailure = new AtomicReference<>();

  /** The {@code keeper} gets each result at once, on the thread that made it. */
  public Workers(Sweep sweep, Consumer<RunResult> keeper) {
    this.sweep = sweep;
    this.keeper = keeper;
  }

  /**
   * Adds to {@code results} those of {@code runs} that it lacks. After a failure no run begins, but
   * those under way are finished and kept.
   */
  public void complete(
      List<Run> runs, Map<Run, RunResult> results, int threads, SweepObserver observer) {
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    runs.stream()
        .filter(run -> !results.containsKey(run))
        .forEach(run -> pool.execute(() -> make(run)));
    pool.shutdown();
    while (!Uninterruptibles.awaitTerminationUninterruptibly(pool, BETWEEN_LOOKS)) {
      observer.runsMade(
          results.size() + finished.size(),
          percentUnderWay.values().stream().mapToInt(AtomicInteger::get).sum() / 100.0,
          runs.size());
    }
    results.putAll(finished);
    Failure failure = firstFailure.get();
    if (failure != null) {
      observer.notice(Notice.note("the sweep stops at the run " + failure.run().label()));
      throw explained(failure.cause());
    }
  }

  private void make(Run run) {
    if (firstFailure.get() != null) {
      return;
    }
    try {
      AtomicInteger percent = percentUnderWay.computeIfAbsent(run, unused -> new AtomicInteger());
      RunResult result = sweep.replay(run, share -> percent.lazySet((int) (100 * share)));
      keeper.accept(result);
      percentUnderWay.remove(run);
      finished.put(run, sweep.reported(result));
    } catch (RuntimeException | Error failure) {
      firstFailure.compareAndSet(null, new Failure(run, failure));
    }
  }

  private static RuntimeException explained(Throwable cause) {
    if (cause instanceof OutOfMemoryError) {
      return new InputException(
          null,
          "the runs need more memory than Java was given",
          "use fewer --threads, or more memory, as with CTLDSIM_JAVA_OPTIONS=-Xmx16g");
    }
    Throwables.throwIfUnchecked(cause);
    return new IllegalStateException(cause);
  }
}
