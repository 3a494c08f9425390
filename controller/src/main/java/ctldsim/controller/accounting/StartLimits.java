package ctldsim.controller.accounting;

import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.format.SlurmTime;
import ctldsim.controller.job.Job;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.slurmdbd.AccountingDatabase;
import ctldsim.controller.state.Context;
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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/** The limits of accounts and QOS that keep a job from starting, or end it while it runs. */
public final class StartLimits {
  private static final int MOST_KNOWN_TERMS = 5_000;

  /** What the database and a partition lay down for a job, whatever runs. */
  private record JobTerms(
      JobStatus job,
      Partition partition,
      Optional<Obstacle> refusal,
      boolean hasUsageThreshold,
      List<Bound> bounds,
      OptionalLong timeLimit,
      double usageFactor) {}

  private final Map<Job, JobTerms> knownTerms = new HashMap<>();
  private final Context context;
  private final AccountingDatabase database;
  private final Enforcement enforcement;
  private final PartitionAccess access;
  private final QosFlags qosFlags;
  private final Bounds bounds;
  private final LimitRules rules;
  private final boolean limitStopsQueue;
  private final boolean consumesMemory;

  StartLimits(
      Context context, AccountingDatabase database, Enforcement enforcement, Bounds bounds) {
    this.context = context;
    this.database = database;
    this.enforcement = enforcement;
    this.access = new PartitionAccess(database, enforcement);
    this.qosFlags = new QosFlags(database);
    this.bounds = bounds;
    this.rules = new LimitRules(database.usage(), enforcement.safe());
    this.limitStopsQueue = context.conf().has(ConfWord.ASSOC_LIMIT_STOP);
    this.consumesMemory = context.conf().consumesMemory();
  }

  LimitRules rules() {
    return rules;
  }

  /** If not, nothing here keeps a job from starting. */
  public boolean areEnforced() {
    return enforcement.associations();
  }

  /** Drops what was worked out from the database and the partitions, since one has changed. */
  void forget() {
    knownTerms.clear();
  }

  /** The limit on jobs, time or nodes that a new job shows as its reason at once, if any. */
  public Optional<Obstacle> obstacleAtSubmission(Job job, Partition partition) {
    return rules.firstEarlyObstacle(
        bounds.of(job.request(), partition),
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
    if (!areEnforced()) {
      return Optional.empty();
    }
    JobTerms terms = termsOf(job, partition);
    Optional<Obstacle> obstacle =
        terms.refusal().isEmpty() && terms.hasUsageThreshold()
            ? obstacleByUsageThreshold(job.status())
            : terms.refusal();
    return obstacle.isPresent()
        ? obstacle
        : rules.firstObstacle(
            terms.bounds(),
            new LimitRules.Demand(wanted, nodes, terms.timeLimit(), terms.usageFactor()));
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
      terms = findTerms(job, partition);
      knownTerms.put(job, terms);
    }
    return terms;
  }

  private JobTerms findTerms(Job job, Partition partition) {
    JobRequest request = job.request();
    List<Bound> applying = bounds.of(request, partition);
    OptionalLong time = timeLimit(job, partition);
    if (time.isEmpty() && countsAsEndless(request, partition, applying)) {
      time = OptionalLong.of(JobStatus.plannedLength(SlurmTime.INFINITE));
    }
    return new JobTerms(
        job.status(),
        partition,
        obstacleToStanding(job.status()).or(() -> access.obstacleTo(request, partition)),
        qosFlags.has(request, Qos.Flag.ENFORCE_USAGE_THRESHOLD),
        applying,
        time,
        safeUsageFactor(request));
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
    return enforcement.safe() && qosFlags.has(request, Qos.Flag.USAGE_FACTOR_SAFE)
        ? database.qos(request.qos()).orElseThrow().usageFactor()
        : 1;
  }

  /** Why a running job must end, because GrpTRESMins or GrpWall is used up. */
  Optional<Obstacle> obstacleToGoingOn(Job job) {
    return context.partitions().find(job.allocation().partition()).stream()
        .flatMap(partition -> bounds.of(job.request(), partition).stream())
        .flatMap(bound -> rules.spent(bound).stream())
        .findFirst();
  }

  /** The seconds of one TRES that the running jobs of an association may still use. */
  public long secondsAhead(Association.Key key, String tres) {
    return bounds.counters().of(key).secondsAhead(tres, database.usage().chargedUntil());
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

  /** Whether the job's priority is below the MinPrioThreshold from which backfill plans it. */
  public boolean isBelowPriorityThreshold(Job job, Partition partition) {
    return database.sets(Limit.MIN_PRIO_THRESHOLD)
        && bounds.of(job.request(), partition).stream()
            .anyMatch(
                bound ->
                    bound.limit() == Limit.MIN_PRIO_THRESHOLD
                        && job.priorityIn(partition.name()) < bound.amount());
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
}
