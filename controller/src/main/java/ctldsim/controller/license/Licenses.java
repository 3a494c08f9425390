package ctldsim.controller.license;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import ctldsim.controller.job.Job;
import ctldsim.controller.state.Context;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.PendingReason;
import ctldsim.protocol.license.LicenseView;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Lends licenses to running jobs. None is kept for a job that waits, so smaller requests overtake.
 */
public final class Licenses {
  private static final SlurmError INVALID = new SlurmError("Invalid license specification");

  private final ImmutableMap<String, Long> totals;
  private final Map<String, Long> used = new HashMap<>();
  private final Map<Job, ImmutableMap<String, Long>> lent = new HashMap<>();

  public Licenses(Context context) {
    this.totals = LicenseList.declared(context.conf());
    if (!totals.isEmpty()) {
      context.jobs().running().forEach(this::lend);
      context.jobs().listen(this::jobChanged);
    }
  }

  public ImmutableList<LicenseView> all() {
    return totals.keySet().stream().map(this::named).collect(toImmutableList());
  }

  /** Refuses a request for a license that the cluster lacks, or has too few of. */
  public void admit(JobRequest request) {
    if (request.licenses() == null) {
      return;
    }
    List<ImmutableMap<String, Long>> lists = wantedBy(request);
    if (lists.isEmpty()
        || lists.stream()
            .flatMap(list -> list.entrySet().stream())
            .anyMatch(
                wanted ->
                    !totals.containsKey(wanted.getKey())
                        || wanted.getValue() > named(wanted.getKey()).total())) {
      throw new SlurmRefusal(INVALID);
    }
  }

  /**
   * What a job holds or last held. If a restart has forgotten that, the first of its alternatives.
   */
  public ImmutableMap<String, Long> takenBy(Job job) {
    return lent.getOrDefault(
        job, wantedBy(job.request()).stream().findFirst().orElse(ImmutableMap.of()));
  }

  public Optional<Obstacle> obstacleTo(Job job) {
    Optional<Obstacle> obstacle = Optional.empty();
    for (Map<String, Long> list : wantedBy(job.request())) {
      obstacle = shortage(list);
      if (obstacle.isEmpty()) {
        break;
      }
    }
    return obstacle;
  }

  /** Whether {@code job} would find its licenses free once the running jobs {@code gone} ended. */
  public boolean sufficeWithout(Job job, List<Job> gone) {
    List<ImmutableMap<String, Long>> lists = wantedBy(job.request());
    return lists.isEmpty()
        || lists.stream()
            .anyMatch(
                list ->
                    list.entrySet().stream()
                        .allMatch(
                            wanted -> wanted.getValue() <= freeWithout(wanted.getKey(), gone)));
  }

  private long freeWithout(String name, List<Job> gone) {
    return named(name).free() + gone.stream().mapToLong(job -> lentTo(job, name)).sum();
  }

  /** Whether {@code holder} has some of a license of which too few are free for {@code job}. */
  public boolean keepsFrom(Job holder, Job job) {
    return wantedBy(job.request()).stream()
        .flatMap(list -> list.entrySet().stream())
        .anyMatch(
            wanted ->
                wanted.getValue() > named(wanted.getKey()).free()
                    && lentTo(holder, wanted.getKey()) > 0);
  }

  private long lentTo(Job job, String name) {
    return requireNonNull(lent.getOrDefault(job, ImmutableMap.of()).getOrDefault(name, 0L));
  }

  private Optional<Obstacle> shortage(Map<String, Long> list) {
    for (Map.Entry<String, Long> wanted : list.entrySet()) {
      LicenseView license = named(wanted.getKey());
      long count = wanted.getValue();
      if (count > license.free()) {
        return Optional.of(
            new Obstacle(
                PendingReason.LICENSES,
                () ->
                    "it needs "
                        + count
                        + " of license "
                        + license.name()
                        + ", and "
                        + license.free()
                        + " of the "
                        + license.total()
                        + " in Licenses are free"));
      }
    }
    return Optional.empty();
  }

  private void jobChanged(Job job, JobChanged change) {
    if (change.started()) {
      lend(job);
    } else if (change.stopped() && lent.containsKey(job)) {
      lent.get(job).forEach((name, count) -> used.merge(name, -count, Long::sum));
    }
    if (change.cause() == JobCause.FORGOTTEN) {
      lent.remove(job);
    }
  }

  private void lend(Job job) {
    List<ImmutableMap<String, Long>> lists = wantedBy(job.request());
    if (!lists.isEmpty()) {
      ImmutableMap<String, Long> taken =
          lists.stream().filter(list -> shortage(list).isEmpty()).findFirst().orElse(lists.get(0));
      lent.put(job, taken);
      taken.forEach((name, count) -> used.merge(name, count, Long::sum));
    }
  }

  private static List<ImmutableMap<String, Long>> wantedBy(JobRequest request) {
    return request.licenses() == null
        ? ImmutableList.of()
        : LicenseList.alternatives(request.licenses());
  }

  private LicenseView named(String name) {
    return new LicenseView(
        name, requireNonNull(totals.getOrDefault(name, 0L)), used.getOrDefault(name, 0L));
  }
}
