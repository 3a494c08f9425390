package ctldsim.runner.workload;

import com.google.common.hash.Hashing;
import java.util.Comparator;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * Delays each submission by a few seconds, to show how much of a result is chance. A delay depends
 * only on the seed and the job's id, so every setting of a sweep gets the same ones.
 */
public final class JitteredWorkload implements Workload {
  private record Delayed(TraceJob job, long place) {}

  private final Workload original;
  private final long mostSeconds;
  private final long seed;
  private final PriorityQueue<Delayed> delayed =
      new PriorityQueue<>(
          Comparator.comparingLong((Delayed each) -> each.job().submit())
              .thenComparingLong(Delayed::place));
  private @Nullable TraceJob ahead;
  private long taken;

  public JitteredWorkload(Workload original, long mostSeconds, long seed) {
    this.original = original;
    this.mostSeconds = mostSeconds;
    this.seed = seed;
    this.ahead = original.next();
  }

  @Override
  public @Nullable TraceJob next() {
    while (ahead != null
        && (delayed.isEmpty() || ahead.submit() < delayed.element().job().submit())) {
      delayed.add(new Delayed(ahead.delayedBy(delayOf(ahead)), taken++));
      ahead = original.next();
    }
    return delayed.isEmpty() ? null : delayed.remove().job();
  }

  private long delayOf(TraceJob job) {
    long drawn =
        Hashing.murmur3_128()
            .newHasher()
            .putLong(seed)
            .putUnencodedChars(job.submission())
            .hash()
            .asLong();
    return Math.floorMod(drawn, mostSeconds + 1);
  }

  @Override
  public long size() {
    return original.size();
  }

  @Override
  public boolean recordsStarts() {
    return original.recordsStarts();
  }

  @Override
  public boolean hasDates() {
    return original.hasDates();
  }

  @Override
  public void close() {
    original.close();
  }
}
