package ctldsim.controller.accounting;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.conf.PartitionConf;
import ctldsim.common.format.SlurmTime;
import ctldsim.controller.job.Job;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.slurmdbd.AccountingChanged;
import ctldsim.controller.slurmdbd.AccountingDatabase;
import ctldsim.controller.slurmdbd.Privileges;
import ctldsim.controller.state.Context;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.Tres;
import ctldsim.protocol.accounting.Association;
import ctldsim.protocol.accounting.Limit;
import ctldsim.protocol.accounting.Qos;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.PendingReason;
import ctldsim.protocol.job.ReasonCategory;
import ctldsim.protocol.job.ReasonCode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/** What accounts and QOS allow a job: at its submission, at its start and while it runs. */
public final class AccountingPolicy {
  private static final SlurmError VIOLATION =
      new SlurmError(
          "Job violates accounting/QOS policy (job submit limit, user's size and/or time limits)");

  private static final int MOST_KNOWN_TERMS = 5_000;

  /** What the database and a partition lay down for a job, whatever runs. */
  private record JobTerms(
      JobStatus job, Partition partition, Optional<Obstacle> refusal, List<Bound> bounds) {}

  private final Map<Job, JobTerms> knownTerms = new HashMap<>();
  private final Context context;
  private final AccountingDatabase database;
  private final Enforcement enforcement;
  private final JobAssigner assigner;
  private final WckeyAssigner wckeys;
  private final JobCounters tallies;
  private final Bounds bounds;
  private final LimitRules rules;
  private final boolean limitStopsQueue;
  private final boolean consumesMemory;
  private final List<Runnable> listeners = new ArrayList<>();
  private boolean talliesAreStale = true;

  public AccountingPolicy(Context context, AccountingDatabase database) {
    this.context = context;
    this.database = database;
    this.enforcement = Enforcement.of(context.conf());
    this.assigner = new JobAssigner(database, enforcement);
    this.wckeys = new WckeyAssigner(context.conf(), database);
    this.tallies = new JobCounters(context, database);
    this.bounds = new Bounds(database, tallies);
    this.rules = new LimitRules(database.usage(), enforcement.safe());
    this.limitStopsQueue = context.conf().has(ConfWord.ASSOC_LIMIT_STOP);
    this.consumesMemory = context.conf().consumesMemory();
    database.register(() -> new ClusterTotals(context).view(database.clusterName()));
    database.watch("limits", this::databaseChanged);
    context.partitions().listen(knownTerms::clear);
    if (enforcement.limits()) {
      context.jobs().listen(tallies);
      context.partitions().listen(() -> talliesAreStale = true);
    }
  }

  private void databaseChanged(AccountingChanged change) {
    bounds.forget();
    knownTerms.clear();
    talliesAreStale = true;
    context.journal().record(change);
    listeners.forEach(Runnable::run);
    context.passes().somethingChanged();
  }

  /** Runs {@code listener} after each change to an account, a user, an association or a QOS. */
  public void listen(Runnable listener) {
    listeners.add(listener);
  }

  public Privileges privileges() {
    return new Privileges(database);
  }

  public AccountingDatabase database() {
    return database;
  }

  public Enforcement enforcement() {
    return enforcement;
  }

  /** Fills in the account, the QOS, and the time limit that MaxWall gives a job without any. */
  public JobRequest assign(JobRequest given) {
    JobRequest request = wckeys.assign(assigner.assign(given));
    if (!enforcement.associations()) {
      return request;
    }
    List<Partition> partitions = context.partitions().named(request.partitions());
    refuseIfShutOut(request, partitions);
    if (request.timeLimit().isPresent()
        || partitions.isEmpty()
        || partitions.get(0).conf().defaultTime().isPresent()) {
      return request;
    }
    OptionalLong wall =
        boundsOf(request, partitions.get(0)).stream()
            .filter(bound -> bound.limit().isDuration() && bound.amount() > 0)
            .mapToLong(Bound::amount)
            .min();
    return request.toBuilder().timeLimit(wall).build();
  }

  private void refuseIfShutOut(JobRequest request, List<Partition> partitions) {
    String mode = Ascii.toUpperCase(context.conf().text(ConfKey.ENFORCE_PART_LIMITS).orElse("NO"));
    List<Partition> shut =
        partitions.stream().filter(each -> obstacleToAccess(request, each).isPresent()).toList();
    if (!mode.equals("NO")
        && !shut.isEmpty()
        && (!mode.equals("ANY") || shut.size() == partitions.size())) {
      boolean byAccount = obstacleToAccount(request, shut.get(0)).isPresent();
      throw new SlurmRefusal(byAccount ? JobAssigner.INVALID_ACCOUNT : SlurmError.INVALID_QOS);
    }
  }

  /** Refuses a job over a submit limit, and under DenyOnLimit one that could never run. */
  public void admit(JobStatus candidate) {
    if (!enforcement.limits()) {
      return;
    }
    JobRequest request = candidate.request();
    for (Partition partition : context.partitions().named(request.partitions())) {
      List<Qos> qos = QosOrder.of(database, request, partition);
      boolean denies =
          qos.isEmpty() || qos.stream().anyMatch(each -> each.has(Qos.Flag.DENY_ON_LIMIT));
      LimitRules.Demand demand =
          new LimitRules.Demand(candidate.requested(), ImmutableList.of(), request.timeLimit());
      for (Bound bound : boundsOf(request, partition)) {
        Optional<Obstacle> obstacle =
            bound.limit().measure() == Limit.Measure.SUBMITTED_JOBS
                ? obstacleToSubmitting(bound, candidate)
                : rules.alone(bound, demand).filter(unused -> denies);
        if (obstacle.isPresent()) {
          throw new SlurmRefusal(VIOLATION, obstacle.get().reason().text());
        }
      }
    }
  }

  private Optional<Obstacle> obstacleToSubmitting(Bound bound, JobStatus candidate) {
    boolean counted =
        context
            .jobs()
            .find(candidate.id())
            .filter(job -> tallies.includes(bound.tally(), job))
            .isPresent();
    return LimitRules.together(
        bound, bound.tally().submitted(), counted ? 0 : JobCounters.jobsIn(candidate), "submitted");
  }

  /** The limit on jobs, time or nodes that a new job shows as its reason at once, if any. */
  public Optional<Obstacle> obstacleAtSubmission(Job job, Partition partition) {
    return rules.firstEarlyObstacle(
        boundsOf(job.request(), partition),
        new LimitRules.Demand(
            job.status().requested(), ImmutableList.of(), timeLimit(job, partition)));
  }

  /** Why a job may not start with {@code wanted}, as far as can be told before nodes are chosen. */
  public Optional<Obstacle> obstacleTo(Job job, Partition partition, Tres wanted) {
    // Memory that is not allocated counts as none (scenario memory-limits-need-consumable-memory).
    Tres counted =
        consumesMemory || !enforcement.limits()
            ? wanted
            : new Tres(wanted.cpus(), 0, wanted.nodes(), wanted.billing(), wanted.others());
    return obstacleTo(job, partition, counted, ImmutableList.of());
  }

  /** Why a job may not start with {@code wanted} on {@code nodes}. */
  public Optional<Obstacle> obstacleTo(
      Job job, Partition partition, Tres wanted, List<String> nodes) {
    if (!enforcement.associations()) {
      return Optional.empty();
    }
    JobRequest request = job.request();
    JobTerms terms = termsOf(job, partition);
    Optional<Obstacle> obstacle = terms.refusal().or(() -> obstacleByUsageThreshold(job.status()));
    List<Bound> applying = terms.bounds();
    OptionalLong time = timeLimit(job, partition);
    if (time.isEmpty() && countsAsEndless(request, partition, applying)) {
      time = OptionalLong.of(JobStatus.plannedLength(SlurmTime.INFINITE));
    }
    LimitRules.Demand demand = new LimitRules.Demand(wanted, nodes, time, safeUsageFactor(request));
    return obstacle.or(() -> rules.firstObstacle(applying, demand));
  }

  /** Backfill asks for those of the same jobs in pass after pass. */
  @SuppressWarnings("ReferenceEquality") // A job gets a new status with each change.
  private JobTerms termsOf(Job job, Partition partition) {
    JobTerms terms = knownTerms.get(job);
    if (terms == null
        || terms.job() != job.status()
        || terms.partition() != partition
        || !context.shortcuts().skipsRepeatedWork()) {
      if (knownTerms.size() > MOST_KNOWN_TERMS) {
        knownTerms.clear();
      }
      terms =
          new JobTerms(
              job.status(),
              partition,
              obstacleToStanding(job.status()).or(() -> obstacleToAccess(job.request(), partition)),
              boundsOf(job.request(), partition));
      knownTerms.put(job, terms);
    }
    return terms;
  }

  /**
   * Whether a job without a time limit is over any limit on minutes (scenario
   * no-time-limit-is-over-minute-limits). Under MaxWall or DenyOnLimit, Slurm gives it one that
   * fits.
   */
  private boolean countsAsEndless(JobRequest request, Partition partition, List<Bound> applying) {
    return !applying.isEmpty()
        && applying.stream().noneMatch(bound -> bound.limit().isDuration())
        && QosOrder.of(database, request, partition).stream()
            .noneMatch(qos -> qos.has(Qos.Flag.DENY_ON_LIMIT));
  }

  /** Only under UsageFactorSafe does a QOS's UsageFactor count before the job has run. */
  private double safeUsageFactor(JobRequest request) {
    return enforcement.safe() && qosHas(request, Qos.Flag.USAGE_FACTOR_SAFE)
        ? database.qos(request.qos()).orElseThrow().usageFactor()
        : 1;
  }

  /** Why a running job must end, because GrpTRESMins or GrpWall is used up. */
  Optional<Obstacle> obstacleToGoingOn(Job job) {
    return context.partitions().find(job.allocation().partition()).stream()
        .flatMap(partition -> boundsOf(job.request(), partition).stream())
        .flatMap(bound -> rules.spent(bound).stream())
        .findFirst();
  }

  /** The seconds of one TRES that the running jobs of an association may still use. */
  public long secondsAhead(Association.Key key, String tres) {
    return tallies.of(key).secondsAhead(tres, database.usage().chargedUntil());
  }

  /** Whether a job that waits on this limit keeps the rest of its partition waiting. */
  public boolean stopsQueue(Obstacle obstacle) {
    return limitStopsQueue && obstacle.reason().category() == ReasonCategory.ACCOUNTING_LIMIT;
  }

  /** The name of the job's association, by which backfill counts jobs. */
  public Optional<String> associationOf(Job job) {
    return enforcement.database()
        ? database.associationOf(job.status()).map(association -> association.key().describe())
        : Optional.empty();
  }

  /** Whether the job's QOS has NoReserve, so that backfill keeps no nodes for it. */
  public boolean reservesNothing(JobRequest request) {
    return qosHas(request, Qos.Flag.NO_RESERVE);
  }

  /** Whether the job's priority is below the MinPrioThreshold from which backfill plans it. */
  public boolean isBelowPriorityThreshold(Job job, Partition partition) {
    return database.setsAny(Limit.MIN_PRIO_THRESHOLD::equals)
        && boundsOf(job.request(), partition).stream()
            .anyMatch(
                bound ->
                    bound.limit() == Limit.MIN_PRIO_THRESHOLD
                        && job.priorityIn(partition.name()) < bound.amount());
  }

  /** Whether the job's QOS lifts the partition's MaxTime. */
  public boolean overridesTimeLimit(JobRequest request) {
    return qosHas(request, Qos.Flag.PARTITION_TIME_LIMIT);
  }

  public boolean overridesMinNodes(JobRequest request) {
    return qosHas(request, Qos.Flag.PARTITION_MIN_NODES);
  }

  public boolean overridesMaxNodes(JobRequest request) {
    return qosHas(request, Qos.Flag.PARTITION_MAX_NODES);
  }

  private boolean qosHas(JobRequest request, Qos.Flag flag) {
    return database.qos(request.qos()).filter(qos -> qos.has(flag)).isPresent();
  }

  private static OptionalLong timeLimit(Job job, Partition partition) {
    JobRequest request = job.request();
    if (request.timeMin().isPresent()) {
      return request.timeMin();
    }
    return request.timeLimit().isPresent() || partition.conf().maxTime() == SlurmTime.INFINITE
        ? request.timeLimit()
        : OptionalLong.of(partition.conf().maxTime());
  }

  /** Whether the job has lost its association or the right to its QOS since its submission. */
  private Optional<Obstacle> obstacleToStanding(JobStatus job) {
    String qos = job.request().qos();
    Association association = database.associationOf(job).orElse(null);
    if (association == null) {
      return Optional.of(
          new Obstacle(
              PendingReason.of(ReasonCode.INVALID_ACCOUNT), () -> "its association was deleted"));
    }
    if (enforcement.qos() && !database.inForce(association).qos().contains(qos)) {
      return Optional.of(
          new Obstacle(
              PendingReason.of(ReasonCode.INVALID_QOS),
              () -> association.key().describe() + " may no longer use QOS " + qos));
    }
    return Optional.empty();
  }

  /** Slurm compares the factor times its weight: see scheduling/usage-threshold.yaml. */
  private Optional<Obstacle> obstacleByUsageThreshold(JobStatus job) {
    if (!qosHas(job.request(), Qos.Flag.ENFORCE_USAGE_THRESHOLD)) {
      return Optional.empty();
    }
    Qos qos = database.qos(job.request().qos()).orElseThrow();
    double least = qos.usageThreshold().orElse(0);
    return database
        .associationOf(job)
        .filter(own -> database.usage().weightedFactorOf(own.key()) < least)
        .map(
            own ->
                new Obstacle(
                    new PendingReason(ReasonCode.QOS_LIMIT, "UsageThreshold"),
                    () ->
                        "QOS "
                            + qos.name()
                            + " has UsageThreshold="
                            + least
                            + ", and the fair share of "
                            + own.key().describe()
                            + " is less"));
  }

  private Optional<Obstacle> obstacleToAccess(JobRequest request, Partition partition) {
    String qos = request.qos();
    return obstacleToAccount(request, partition)
        .or(
            () ->
                qos != null && enforcement.qos()
                    ? PartitionAccess.ofQos(partition.conf(), qos)
                    : Optional.empty());
  }

  private Optional<Obstacle> obstacleToAccount(JobRequest request, Partition partition) {
    PartitionConf conf = partition.conf();
    if (conf.allowAccounts().isEmpty() && conf.denyAccounts().isEmpty()) {
      return Optional.empty();
    }
    return associationIn(request, partition)
        .map(own -> Lists.transform(database.lineOf(own), each -> each.key().account()))
        .flatMap(line -> PartitionAccess.ofAccount(conf, line));
  }

  private Optional<Association> associationIn(JobRequest request, Partition partition) {
    return database.associationFor(request.user().name(), request.account(), partition.name());
  }

  private ImmutableList<Bound> boundsOf(JobRequest request, Partition partition) {
    if (!enforcement.limits()) {
      return ImmutableList.of();
    }
    if (!context.shortcuts().skipsRepeatedWork()) {
      bounds.forget();
      talliesAreStale = true;
    }
    if (talliesAreStale) {
      talliesAreStale = false;
      tallies.recountAll();
    }
    return associationIn(request, partition)
        .map(association -> bounds.of(association, QosOrder.of(database, request, partition)))
        .orElse(ImmutableList.of());
  }
}
