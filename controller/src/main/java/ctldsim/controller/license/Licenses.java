package ctldsim.controller.license;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.ConfWord;
import ctldsim.controller.job.Job;
import ctldsim.controller.slurmdbd.AccountingDatabase;
import ctldsim.controller.state.Context;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.accounting.TresPerTask;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.PendingReason;
import ctldsim.protocol.job.TresBind;
import ctldsim.protocol.license.LicenseView;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Lends licenses to running jobs. Without {@code bf_licenses} none is kept for a job that waits, so
 * smaller requests overtake.
 */
public final class Licenses {
  public static final SlurmError INVALID = new SlurmError("Invalid license specification");

  private final Context context;
  private final ReservedLicenses reserved;
  private final LicenseStock stock;
  private final OutdatedLicenses outdated;
  private final Map<String, Long> used = new HashMap<>();
  private final Map<Job, ImmutableMap<String, Long>> lent = new LinkedHashMap<>();
  private boolean watchesJobs;

  public Licenses(Context context, AccountingDatabase database, ReservedLicenses reserved) {
    this.context = context;
    this.reserved = reserved;
    this.outdated = new OutdatedLicenses(context, this);
    this.stock = new LicenseStock(context.conf());
    stock.learn(database.resources().all(), this::askedByRunningJobs);
    watchJobsOnceNeeded();
    database.watch("licenses", change -> learnFrom(database));
  }

  private long askedByRunningJobs(String name) {
    return context.jobs().running().stream()
        .mapToLong(job -> requireNonNullElse(takenBy(job).get(name), 0L))
        .sum();
  }

  private void learnFrom(AccountingDatabase database) {
    if (stock.learn(database.resources().all(), this::used)) {
      watchJobsOnceNeeded();
      context.passes().request();
    }
  }

  private void watchJobsOnceNeeded() {
    if (!watchesJobs
        && (!stock.names().isEmpty()
            || context.jobs().all().stream().anyMatch(job -> job.request().licenses() != null))) {
      watchesJobs = true;
      context.jobs().running().forEach(this::lend);
      context.jobs().listen(this::jobChanged);
    }
  }

  public ImmutableList<LicenseView> all() {
    return stock.names().stream()
        .map(
            name ->
                new LicenseView(
                    name,
                    stock.total(name),
                    used(name),
                    reserved.shownAsReserved(name),
                    stock.remoteState(name)))
        .collect(toImmutableList());
  }

  /** Whether backfill plans licenses, and so the main scheduler stops at a job that lacks some. */
  public boolean arePlanned() {
    return context.conf().has(ConfWord.BF_LICENSES)
        && !context.conf().text(ConfKey.SCHEDULER_TYPE).orElse("").endsWith("builtin");
  }

  /** A plan for one backfill pass; null unless licenses {@link #arePlanned}. */
  public @Nullable LicensePlan newPlan() {
    return arePlanned() ? new LicensePlan(this) : null;
  }

  /**
   * Under RemoteFuzzyMatch, the request with the server behind each remote license that lacks it.
   */
  public JobRequest completed(JobRequest request) {
    String asked = request.licenses();
    if (asked == null || !context.conf().has(ConfWord.REMOTE_FUZZY_MATCH)) {
      return request;
    }
    String full =
        Pattern.compile("(?<=^|[,;|])[^,;|:=]+")
            .matcher(asked)
            .replaceAll(name -> Matcher.quoteReplacement(stock.completed(name.group())));
    return request.toBuilder().licenses(full).build();
  }

  /** Refuses a request for a license that the cluster lacks, or has too few of. */
  public void admit(JobRequest request) {
    if (!canEverLend(request, context.conf().has(ConfWord.ALLOW_ZERO_LIC))) {
      throw new SlurmRefusal(INVALID);
    }
    if (!TresPerTask.isValidIn(request.submission(), context.conf())) {
      throw new SlurmRefusal(TresBind.INVALID);
    }
  }

  boolean exists(String name) {
    return stock.names().contains(name);
  }

  /** Looks over the jobs that a restart has brought, whose licenses may be gone. */
  public void reviewSavedJobs() {
    for (Job job : context.jobs().all()) {
      if (job.request().licenses() != null) {

        outdated.review(job);
      }
    }
  }

  boolean canEverLend(JobRequest request, boolean mayExceed) {
    if (request.licenses() == null) {
      return true;
    }

    List<ImmutableMap<String, Long>> lists = wantedBy(request);
    return !lists.isEmpty()
        && lists.stream()
            .flatMap(list -> list.entrySet().stream())
            .allMatch(
                wanted ->
                    exists(wanted.getKey())
                        && (mayExceed || wanted.getValue() <= stock.total(wanted.getKey())));
  }

  /**
   * What a job holds or last held. If a restart has forgotten that, the first of its alternatives.
   */
  public ImmutableMap<String, Long> takenBy(Job job) {
    return lent.getOrDefault(
        job, wantedBy(job.request()).stream().findFirst().orElse(ImmutableMap.of()));
  }

  /** What a job lacks for a run of {@code length} seconds from now, in {@code reservation}. */
  public Optional<Obstacle> obstacleTo(Job job, @Nullable String reservation, long length) {
    Optional<Obstacle> obstacle = Optional.empty();
    for (Map<String, Long> list : wantedBy(job.request())) {
      obstacle = shortage(list, reservation, length);
      if (obstacle.isEmpty()) {
        break;
      }
    }
    return obstacle;
  }

  /** Whether the job would find its licenses free once the running jobs {@code gone} ended. */
  public boolean sufficeWithout(
      Job job, @Nullable String reservation, long length, List<Job> gone) {
    List<ImmutableMap<String, Long>> lists = wantedBy(job.request());
    ToLongFunction<String> free =
        name ->
            freeFor(reservation, name, length)
                + gone.stream().mapToLong(each -> lentTo(each, name)).sum();
    return lists.isEmpty()
        || lists.stream()
            .anyMatch(
                list ->
                    list.entrySet().stream()
                        .allMatch(
                            wanted -> wanted.getValue() <= free.applyAsLong(wanted.getKey())));
  }

  /** Whether {@code holder} has some of a license of which too few are free for {@code job}. */
  public boolean keepsFrom(Job holder, Job job) {
    return wantedBy(job.request()).stream()
        .flatMap(list -> list.entrySet().stream())
        .anyMatch(
            wanted ->
                wanted.getValue() > unused(wanted.getKey()) && lentTo(holder, wanted.getKey()) > 0);
  }

  private long lentTo(Job job, String name) {
    return requireNonNull(lent.getOrDefault(job, ImmutableMap.of()).getOrDefault(name, 0L));
  }

  private Optional<Obstacle> shortage(
      Map<String, Long> list, @Nullable String reservation, long length) {
    for (Map.Entry<String, Long> wanted : list.entrySet()) {
      String name = wanted.getKey();
      long count = wanted.getValue();
      long unused = unused(name);
      long kept = unused - freeFor(reservation, name, length);
      if (count > unused - kept) {
        return Optional.of(
            new Obstacle(
                PendingReason.LICENSES,
                () ->
                    "it needs "
                        + count
                        + " of license "
                        + name
                        + ", and "
                        + Math.max(0, unused)
                        + " of the "
                        + stock.total(name)
                        + " in Licenses are free"
                        + (kept == 0
                            ? ""
                            : ", less " + kept + " that reservations have within its time limit")));
      }
    }
    return Optional.empty();
  }

  /** Those in use inside another reservation count twice (scenario reservation-of-licenses). */
  private long freeFor(@Nullable String reservation, String name, long length) {
    return openTo(reservation, name, context.now(), context.now() + length) - used(name);
  }

  /** How many of a license a job in {@code reservation} could have if no other ran. */
  long openTo(@Nullable String reservation, String name, long start, long end) {
    return stock.usable(name) - reserved.keptFrom(reservation, name, start, end);
  }

  private long unused(String name) {
    return stock.usable(name) - used(name);
  }

  private long used(String name) {
    return used.getOrDefault(name, 0L);
  }

  List<Job> holders() {
    return lent.keySet().stream().filter(job -> job.status().holdsResources()).toList();
  }

  /** When a holder is expected to give its licenses back. */
  long dueBack(Job holder) {
    return Math.max(holder.status().endTime(), context.now() + 1);
  }

  private void jobChanged(Job job, JobChanged change) {
    if (change.started()) {
      lend(job);
    } else if (change.stopped() && lent.containsKey(job)) {
      lent.get(job).forEach((name, count) -> used.merge(name, -count, Long::sum));
    }
    if (job.request().licenses() != null) {
      outdated.jobChanged(job, change);
    }
    if (change.cause() == JobCause.FORGOTTEN) {
      lent.remove(job);
    }
  }

  private void lend(Job job) {
    List<ImmutableMap<String, Long>> lists = wantedBy(job.request());
    if (!lists.isEmpty()) {
      long length = job.status().endTime() - context.now();
      ImmutableMap<String, Long> taken =
          lists.stream()
              .filter(list -> shortage(list, job.status().runsInReservation(), length).isEmpty())
              .findFirst()
              .orElse(lists.get(0));
      lent.put(job, taken);
      taken.forEach((name, count) -> used.merge(name, count, Long::sum));
    }
  }

  static List<ImmutableMap<String, Long>> wantedBy(JobRequest request) {
    return request.licenses() == null
        ? ImmutableList.of()
        : LicenseList.alternatives(request.licenses());
  }
}
