package ctldsim.simulation.snapshot;

import com.google.common.base.Splitter;
import com.google.common.primitives.Longs;
import ctldsim.common.conf.ConfKey;
import ctldsim.protocol.job.ArrayPlace;
import ctldsim.protocol.job.JobStatus;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What no single record says of a job, but follows from the others or from slurm.conf. */
final class QueueRepairs {
  private static final Pattern AWAITED_JOB = Pattern.compile(":(\\d+)");

  private final Site site;
  private final Set<Long> ids = new HashSet<>();
  private final Map<Long, IntSummaryStatistics> tasksByArray = new HashMap<>();
  private final long highestComputedPriority;

  private QueueRepairs(Site site, List<ShownJob> jobs) {
    this.site = site;
    this.highestComputedPriority = highestComputedPriority();
    for (ShownJob job : jobs) {
      ids.add(job.id());
      ArrayPlace array = job.status().array();
      if (array != null) {
        ids.add(array.arrayId());
        array
            .tasks()
            .forEach(
                tasksByArray.computeIfAbsent(array.arrayId(), id -> new IntSummaryStatistics()));
      }
    }
  }

  static List<ShownJob> apply(Site site, List<ShownJob> jobs) {
    QueueRepairs repairs = new QueueRepairs(site, jobs);
    jobs.forEach(repairs::checkDependency);
    return jobs.stream().map(repairs::withWholeArray).map(repairs::withFixedPriority).toList();
  }

  private void checkDependency(ShownJob job) {
    String dependency = job.status().request().dependency();
    if (dependency == null || !job.status().isPending() || !job.failedDependencies().isEmpty()) {
      return;
    }
    for (Matcher awaited = AWAITED_JOB.matcher(dependency); awaited.find(); ) {
      if (!ids.contains(Long.parseLong(awaited.group(1)))) {
        site.losses()
            .add(
                "job",
                job.id(),
                job.location(),
                "a dependency on a job that the snapshot lacks counts as met");
        return;
      }
    }
  }

  /** An array's extent is that of the tasks that are still known. */
  private ShownJob withWholeArray(ShownJob job) {
    ArrayPlace own = job.status().array();
    IntSummaryStatistics all = own == null ? null : tasksByArray.get(own.arrayId());
    if (own == null || all == null) {
      return job;
    }
    ArrayPlace whole =
        new ArrayPlace(
            own.arrayId(),
            own.tasks(),
            own.gathered(),
            own.throttle(),
            Math.toIntExact(all.getCount()),
            all.getMin(),
            all.getMax(),
            own.step());
    return job.with(job.status().toBuilder().array(whole).build());
  }

  /** A priority above all the weights together was set by an administrator, and stays. */
  private ShownJob withFixedPriority(ShownJob job) {
    JobStatus status = job.status();
    if (job.priority() + status.request().nice() <= highestComputedPriority
        || job.priority() <= 1) {
      return job;
    }
    return job.with(
        status.toBuilder()
            .request(status.request().toBuilder().priority(OptionalLong.of(job.priority())).build())
            .build());
  }

  private long highestComputedPriority() {
    if (site.conf().text(ConfKey.PRIORITY_TYPE).orElse("").endsWith("basic")
        || site.conf().text(ConfKey.PRIORITY_FLAGS).orElse("").matches("(?i).*NO_NORMAL.*")) {
      return Long.MAX_VALUE;
    }
    long ofTres =
        Splitter.onPattern("[,=]")
            .splitToStream(site.conf().text(ConfKey.PRIORITY_WEIGHT_TRES).orElse(""))
            .map(Longs::tryParse)
            .mapToLong(weight -> weight == null ? 0 : weight)
            .sum();
    return ofTres
        + Stream.of(
                ConfKey.PRIORITY_WEIGHT_AGE,
                ConfKey.PRIORITY_WEIGHT_ASSOC,
                ConfKey.PRIORITY_WEIGHT_FAIRSHARE,
                ConfKey.PRIORITY_WEIGHT_JOB_SIZE,
                ConfKey.PRIORITY_WEIGHT_PARTITION,
                ConfKey.PRIORITY_WEIGHT_QOS)
            .mapToLong(site.conf()::number)
            .sum();
  }
}
