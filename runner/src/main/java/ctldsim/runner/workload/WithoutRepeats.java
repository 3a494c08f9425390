package ctldsim.runner.workload;

import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Dumps of neighbouring periods both list a job that ran in both. It is replayed once. */
final class WithoutRepeats implements Workload {
  private static final int MOST_HELD = 100_000;

  private final Workload sorted;
  private final Workload.Listener listener;
  private Iterator<TraceJob> ofThisSecond = Collections.emptyIterator();
  private @Nullable TraceJob ahead;

  WithoutRepeats(Workload sorted, Workload.Listener listener) {
    this.sorted = sorted;
    this.listener = listener;
    this.ahead = sorted.next();
  }

  @Override
  public @Nullable TraceJob next() {
    if (!ofThisSecond.hasNext() && ahead != null) {
      ofThisSecond = readSecond(ahead.submit());
    }
    return ofThisSecond.hasNext() ? ofThisSecond.next() : null;
  }

  private Iterator<TraceJob> readSecond(long second) {
    Map<String, TraceJob> runs = new LinkedHashMap<>();
    for (;
        ahead != null && ahead.submit() == second && runs.size() < MOST_HELD;
        ahead = sorted.next()) {
      TraceJob.Recorded recorded = ahead.recorded();
      // Without its start, a row cannot be told from another run of the same job.
      String run =
          recorded == null ? Integer.toString(runs.size()) : ahead.id() + " " + recorded.start();
      runs.merge(run, ahead, this::longer);
    }
    return runs.values().iterator();
  }

  private TraceJob longer(TraceJob first, TraceJob again) {
    listener.skipped("listed twice", 1);
    return again.runTime() > first.runTime() ? again : first;
  }

  @Override
  public long size() {
    return sorted.size();
  }

  @Override
  public boolean recordsStarts() {
    return sorted.recordsStarts();
  }

  @Override
  public boolean hasDates() {
    return true;
  }

  @Override
  public void close() {
    sorted.close();
  }
}
