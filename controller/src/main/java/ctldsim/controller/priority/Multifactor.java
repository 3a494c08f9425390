package ctldsim.controller.priority;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import com.google.common.primitives.Ints;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.effort.Chore;
import ctldsim.common.kernel.Clock;
import ctldsim.controller.accounting.ClusterTotals;
import ctldsim.controller.accounting.TresCatalog;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.slurmdbd.AccountingDatabase;
import ctldsim.controller.state.Context;
import ctldsim.protocol.Shortcut;
import ctldsim.protocol.Tres;
import ctldsim.protocol.accounting.Association;
import ctldsim.protocol.accounting.Qos;
import ctldsim.protocol.job.Factor;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.StoredOption;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/** {@code priority/multifactor}: works out each factor of a job. */
final class Multifactor {
  private static final int MOST_SHARED = 10_000;

  private record Kind(List<String> partitions, ImmutableMap<String, Factors> factors) {}

  private final Context context;
  private final AccountingDatabase database;
  private final Weights weights;
  private final FairShare fairShare;
  private final AccrueLimits accrueLimits;
  private final long maxAge;
  private final boolean favorsSmall;
  private final boolean accruesAlways;
  private final long clusterCpus;
  private final Map<Factor, Long> largest = new EnumMap<>(Factor.class);
  private final Map<String, Tres> partitionTotals = new HashMap<>();
  private final Map<Kind, SteadyFactors> shared = new HashMap<>();

  Multifactor(
      Context context,
      AccountingDatabase database,
      Weights weights,
      FairShare fairShare,
      AccrueLimits accrueLimits) {
    this.accrueLimits = accrueLimits;
    this.context = context;
    this.database = database;
    this.weights = weights;
    this.fairShare = fairShare;
    this.maxAge = context.conf().seconds(ConfKey.PRIORITY_MAX_AGE);
    this.accruesAlways = context.conf().has(ConfWord.ACCRUE_ALWAYS);
    this.favorsSmall = context.conf().flag(ConfKey.PRIORITY_FAVOR_SMALL);
    this.clusterCpus = context.nodes().all().stream().mapToLong(node -> node.conf().cpus()).sum();
  }

  /** To be called when a partition, a QOS or an association has changed. */
  void forgetScales() {
    largest.clear();
    partitionTotals.clear();
    shared.clear();
  }

  /** The job's factors as they are now. */
  JobFactors of(JobStatus job, long settingsVersion) {
    if (!context.shortcuts().takes(Shortcut.KEEP_PRIORITY_FACTORS)) {
      forgetScales();
    }
    context.effort().spend(Chore.PRIORITY_FACTORS);
    return new JobFactors(
        job,
        settingsVersion,
        steadyFactorsOf(job),
        database.associationOf(job).map(own -> fairShare.follow(own.key())).orElse(null),
        agesFrom(job));
  }

  private SteadyFactors steadyFactorsOf(JobStatus job) {
    ImmutableList<String> partitions = job.request().partitions();
    ImmutableMap.Builder<String, Factors> factors = ImmutableMap.builderWithExpectedSize(1);
    for (Partition partition : context.partitions().named(partitions)) {
      factors.put(partition.name(), steadyFactorsIn(job, partition));
    }
    if (shared.size() > MOST_SHARED) {
      shared.clear();
    }
    return shared.computeIfAbsent(
        new Kind(partitions, factors.buildKeepingLast()),
        kind -> new SteadyFactors(kind.partitions(), kind.factors()));
  }

  private Factors steadyFactorsIn(JobStatus job, Partition partition) {
    Map<Factor, Double> factors = new EnumMap<>(Factor.class);
    for (Factor factor : weights.factors().keySet()) {
      factors.put(factor, steadyValue(factor, job, partition));
    }
    return new Factors(
        weights, Maps.immutableEnumMap(factors), tres(job, partition), deduction(job.request()));
  }

  /** The nice value less the site factor. */
  static int deduction(JobRequest request) {
    return Ints.saturatedCast(
        request.nice() - request.submission().number(StoredOption.SITE_FACTOR));
  }

  private double steadyValue(Factor factor, JobStatus job, Partition partition) {
    return switch (factor) {
      case AGE, FAIR_SHARE -> 0;
      case JOB_SIZE -> size(job, partition);
      case ASSOCIATION ->
          scaled(
              factor,
              ConfWord.NO_NORMAL_ASSOC,
              database.associationOf(job).map(this::priorityOf).orElse(0L),
              () -> database.tree().stream().mapToLong(this::priorityOf));
      case PARTITION ->
          scaled(
              factor,
              ConfWord.NO_NORMAL_PART,
              partition.conf().priorityJobFactor(),
              () ->
                  context.partitions().all().stream()
                      .mapToLong(each -> each.conf().priorityJobFactor()));
      case QOS ->
          scaled(
              factor,
              ConfWord.NO_NORMAL_QOS,
              database.qos(job.request().qos()).map(Qos::priority).orElse(0L),
              () -> database.allQos().stream().mapToLong(Qos::priority));
    };
  }

  private long priorityOf(Association association) {
    return database.inForce(association).priority().orElse(0);
  }

  /** {@code own} as a part of the largest of {@code all}. */
  private double scaled(Factor factor, ConfWord unnormalized, long own, Supplier<LongStream> all) {
    if (own == 0 || !normalizes(unnormalized)) {
      return (double) own;
    }
    return (double) own / largest.computeIfAbsent(factor, unused -> all.get().max().orElse(own));
  }

  private boolean normalizes(ConfWord unnormalized) {
    return !context.conf().has(ConfWord.NO_NORMAL_ALL) && !context.conf().has(unnormalized);
  }

  /** When the job begins to gain age, unless an accrue limit keeps it back. */
  long agesFrom(JobStatus job) {
    return accruesAlways ? Math.max(job.submitTime(), job.beginTime()) : job.eligibleTime();
  }

  double age(long jobId, long agesFrom) {
    long since = accruesAlways ? agesFrom : accrueLimits.since(jobId, agesFrom);
    if (since == Clock.UNSET || since >= context.now()) {
      return 0;
    }
    return Math.min(1, (double) (context.now() - since) / maxAge);
  }

  private double size(JobStatus job, Partition partition) {
    double allNodes = context.nodes().size();
    double nodes = Math.max(1, job.request().resources().minNodes());
    double cpus = (double) job.requested().cpus();
    double size;
    if (context.conf().has(ConfWord.SMALL_RELATIVE_TO_TIME)) {
      long minutes = job.request().timeLimit().orElse(partition.conf().maxTime()) / 60;
      size = Math.max(nodes * clusterCpus / allNodes, cpus) / Math.max(1, minutes) / clusterCpus;
      size = favorsSmall ? 1 - size : size;
    } else if (favorsSmall) {
      size = (Math.max(0, allNodes - nodes) / allNodes + (clusterCpus - cpus) / clusterCpus) / 2;
    } else {
      size = (nodes / allNodes + cpus / clusterCpus) / 2;
    }
    return Math.max(0, Math.min(1, size));
  }

  private ImmutableMap<String, Double> tres(JobStatus job, Partition partition) {
    ImmutableMap.Builder<String, Double> factors = ImmutableMap.builder();
    for (String name : weights.tres().keySet()) {
      long asked = TresCatalog.amount(job.requested(), name);
      Tres all =
          partitionTotals.computeIfAbsent(
              partition.name(), unused -> new ClusterTotals(context).of(partition));
      long total = normalizes(ConfWord.NO_NORMAL_TRES) ? TresCatalog.amount(all, name) : 1;
      if (asked > 0 && total > 0) {
        factors.put(name, (double) asked / total);
      }
    }
    return factors.buildOrThrow();
  }
}
