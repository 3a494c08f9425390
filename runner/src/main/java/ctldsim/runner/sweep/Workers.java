package ctldsim.runner.sweep;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import ctldsim.common.error.InputException;
import ctldsim.common.error.Notice;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Makes runs on several threads, each of which takes the next run when it has finished one. */
public final class Workers {
  private static final Duration BETWEEN_LOOKS = Duration.ofMillis(100);

  private record Failure(Run run, Throwable cause) {}

  private final Sweep sweep;
  private final Consumer<RunResult> keeper;
  private final Queue<Run> waiting = new ConcurrentLinkedQueue<>();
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
    runs.stream().filter(run -> !results.containsKey(run)).forEach(waiting::add);
    List<Worker> workers = new ArrayList<>();
    CountDownLatch working = new CountDownLatch(Math.min(threads, waiting.size()));
    while (workers.size() < working.getCount()) {
      workers.add(new Worker(working));
    }
    workers.forEach(worker -> new Thread(worker, "sweep").start());
    while (!Uninterruptibles.awaitUninterruptibly(working, BETWEEN_LOOKS)) {
      observer.progress(
          results.size() + finished.size(),
          workers.stream().mapToInt(worker -> worker.percent).sum() / 100.0,
          runs.size());
    }
    results.putAll(finished);
    Failure failure = firstFailure.get();
    if (failure != null) {
      observer.notice(Notice.note("the sweep stops at the run " + failure.run().label()));
      throw explained(failure.cause());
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

  private final class Worker implements Runnable {
    private final CountDownLatch working;
    private volatile int percent;

    Worker(CountDownLatch working) {
      this.working = working;
    }

    @Override
    public void run() {
      try {
        for (Run run = waiting.poll(); run != null; run = waiting.poll()) {
          make(run);
        }
      } finally {
        working.countDown();
      }
    }

    private void make(Run run) {
      try {
        RunResult result = sweep.replay(run, this::reached);
        keeper.accept(result);
        percent = 0;
        finished.put(run, result);
      } catch (RuntimeException | Error failure) {
        waiting.clear();
        firstFailure.compareAndSet(null, new Failure(run, failure));
      }
    }

    /** Writes seldom, since the workers' counters may share a cache line. */
    private void reached(double share) {
      int now = (int) (100 * share);
      if (now != percent) {
        percent = now;
      }
    }
  }
}
