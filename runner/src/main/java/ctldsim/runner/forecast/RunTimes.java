package ctldsim.runner.forecast;

import com.google.common.hash.Hashing;
import com.google.common.primitives.ImmutableDoubleArray;
import ctldsim.common.error.InputException;
import ctldsim.common.error.SourceLocation;
import ctldsim.common.format.SlurmTime;
import ctldsim.protocol.job.JobStatus;
import ctldsim.runner.workload.TraceJob;
import ctldsim.runner.workload.Workload;
import ctldsim.runner.workload.Workloads;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalLong;

/** How much of their time limits each user's jobs used in a trace. */
public final class RunTimes {
  /** Each list is sorted. */
  private final Map<String, double[]> sharesByUser = new HashMap<>();

  private final double[] sharesOfAll;

  private RunTimes(Map<String, ImmutableDoubleArray.Builder> byUser) {
    ImmutableDoubleArray.Builder all = ImmutableDoubleArray.builder();
    byUser.forEach(
        (user, shares) -> {
          sharesByUser.put(user, shares.build().stream().sorted().toArray());
          all.addAll(shares.build());
        });
    sharesOfAll = all.build().stream().sorted().toArray();
  }

  public static RunTimes read(Path trace, Workload.Listener listener) {
    Map<String, ImmutableDoubleArray.Builder> byUser = new HashMap<>();
    try (Workload workload = Workloads.open(trace, OptionalLong.empty(), listener)) {
      for (TraceJob job = workload.next(); job != null; job = workload.next()) {
        long limit = job.timeLimit().orElse(SlurmTime.INFINITE);
        if (limit < SlurmTime.INFINITE) {
          byUser
              .computeIfAbsent(job.terms().user(), user -> ImmutableDoubleArray.builder())
              .add(job.runTime() / (double) limit);
        }
      }
    }
    if (byUser.isEmpty()) {
      throw new InputException(
          SourceLocation.of(trace.toString()),
          "no job in the history has both a run time and a time limit",
          "dump the columns User, Elapsed and Timelimit too");
    }
    return new RunTimes(byUser);
  }

  /**
   * Draws for how long a job runs, given that it has run for {@code elapsed} seconds. Empty if it
   * runs to its limit. The draw depends only on the seed and the job, so two futures share it.
   */
  OptionalLong draw(JobStatus job, long elapsed, long seed) {
    long limit = job.timeLimit().orElse(SlurmTime.INFINITE);
    double[] shares = sharesByUser.getOrDefault(job.request().user().name(), sharesOfAll);
    int shorter = countUpTo(shares, elapsed == 0 ? -1 : elapsed / (double) limit);
    // A later component ends with its leader.
    if (limit >= SlurmTime.INFINITE || shorter == shares.length || job.isLaterComponent()) {
      return OptionalLong.empty();
    }
    Task task = Task.of(job);
    long luck =
        Hashing.murmur3_128()
            .newHasher()
            .putLong(seed)
            .putLong(task.id())
            .putInt(task.index())
            .hash()
            .asLong();
    double share = shares[shorter + Math.floorMod(luck, shares.length - shorter)];
    return share >= 1 ? OptionalLong.empty() : OptionalLong.of(Math.round(share * limit));
  }

  private static int countUpTo(double[] sorted, double most) {
    int low = 0;
    int high = sorted.length;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (sorted[middle] <= most) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
