package ctldsim.controller.priority;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.primitives.ImmutableLongArray;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.effort.Chore;
import ctldsim.controller.accounting.Enforcement;
import ctldsim.controller.core.PeriodicTask;
import ctldsim.controller.core.Timers;
import ctldsim.controller.job.Job;
import ctldsim.controller.slurmdbd.AccountingChanged;
import ctldsim.controller.slurmdbd.AccountingDatabase;
import ctldsim.controller.state.Context;
import ctldsim.protocol.Shortcut;
import ctldsim.protocol.job.Factor;
import ctldsim.protocol.job.Hold;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobStatus;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Gives a job its priority when it is submitted or released, and again at the end of each
 * PriorityCalcPeriod. A period in which nothing can have changed is not run.
 */
public final class Priorities {
  /** Under priority/basic the first job gets one less than this. */
  private static final long TOP = 0xffff_0000L;

  /**
   * What a restart keeps.
   *
   * @param lowest the lowest priority that priority/basic has given
   * @param accrueTimes by id, those of the jobs that an accrue limit has kept back
   */
  public record Saved(long lowest, ImmutableMap<Long, Long> accrueTimes) {
    /** The state in which the next job goes behind those that were {@code given} these. */
    public static Saved below(LongStream given) {
      return new Saved(Math.min(TOP, given.min().orElse(TOP)), ImmutableMap.of());
    }
  }

  private final Context context;
  private final boolean basic;
  private final boolean metersUsage;
  private final boolean onlyRises;
  private final boolean coversRunningJobs;
  private final long period;
  private final Weights weights;
  private final FairShare fairShare;
  private final AccrueLimits accrueLimits;
  private final Multifactor multifactor;
  private final UsageMeter meter;
  private final Timers.Alarm periodEnd;
  private final Map<Long, JobFactors> lastFactors = new HashMap<>();

  /**
   * The pending jobs, each with its entry of {@link #lastFactors} once a period has looked it up.
   */
  private final Map<Job, @Nullable JobFactors> pending = new LinkedHashMap<>();

  private long settingsVersion;
  private long lowest;

  public Priorities(Context context, AccountingDatabase database, @Nullable Saved saved) {
    this.context = context;
    SlurmConf conf = context.conf();
    boolean hasDatabase = Enforcement.of(conf).database();
    this.basic = conf.text(ConfKey.PRIORITY_TYPE).orElse("").endsWith("basic");
    this.metersUsage = hasDatabase && !basic;
    this.onlyRises = conf.has(ConfWord.INCR_ONLY);
    this.coversRunningJobs = conf.has(ConfWord.CALCULATE_RUNNING);
    this.period = Math.max(1, conf.seconds(ConfKey.PRIORITY_CALC_PERIOD));
    this.weights =
        basic
            ? new Weights(ImmutableMap.of(), ImmutableMap.of())
            : Weights.of(context, hasDatabase);
    this.fairShare = new FairShare(context, database);
    this.accrueLimits =
        new AccrueLimits(
            context, database, saved == null ? ImmutableMap.of() : saved.accrueTimes());
    this.multifactor = new Multifactor(context, database, weights, fairShare, accrueLimits);
    this.meter = new UsageMeter(context, database);
    this.periodEnd = context.timers().alarm(PeriodicTask.PRIORITIES, this::endPeriod);
    this.lowest = saved == null ? TOP : saved.lowest();
    context.jobs().pending().forEach(this::follow);
    context.jobs().listen(this::jobChanged);
    context.partitions().listen(this::settingsChanged);
    database
        .usage()
        .rateBy(
            key ->
                fairShare.factorOf(key)
                    * Math.max(1, weights.factors().getOrDefault(Factor.FAIR_SHARE, 0L)));
    database.watch("priorities", this::databaseChanged);
    database.watch("accrue limits", accrueLimits::databaseChanged);
    if (metersUsage) {
      if (ResetPeriod.of(conf) == ResetPeriod.NOW) {
        database.usage().reset();
      }
      context.jobs().running().forEach(meter::start);
      meter.endPeriod(context.now());
      fairShare.recalculate();
    }
    if (saved != null || !context.shortcuts().skipsRepeatedWork()) {
      wake();
    }
  }

  public Saved save() {
    return new Saved(lowest, accrueLimits.save());
  }

  /** Since when a job that became eligible at {@code eligible} gains age; unset if it does not. */
  public long accrueTime(long jobId, long eligible) {
    return accrueLimits.since(jobId, eligible);
  }

  /** Lets a job that gains age begin anew. Its priority follows at the end of the period. */
  public void restartAge(JobStatus job) {
    accrueLimits.restart(job);
    wake();
  }

  public boolean isMultifactor() {
    return !basic;
  }

  /** The fair-share factors, with the usage behind them brought up to the last period's end. */
  public FairShare fairShare() {
    catchUp();
    return fairShare;
  }

  /** The priority of a new or revised job: one for each QOS and partition, or one for all. */
  public ImmutableLongArray of(JobStatus job) {
    JobRequest request = job.request();
    if (request.priority().isPresent()) {
      return ImmutableLongArray.of(request.priority().getAsLong());
    }
    if (basic) {
      long known = context.jobs().find(job.id()).map(Job::priority).orElse(0L);
      return ImmutableLongArray.of(known > 0 ? known : nextInLine(request));
    }
    if (weights.areAllZero()) {
      return ImmutableLongArray.of(Math.max(1, -(long) Multifactor.deduction(request)));
    }
    return request.qosChoices().isEmpty() ? factorsFor(job).update(multifactor) : inEachQos(job);
  }

  private ImmutableLongArray inEachQos(JobStatus job) {
    lastFactors.remove(job.id());
    ImmutableLongArray.Builder all = ImmutableLongArray.builder();
    for (String qos : job.request().qosChoices()) {
      all.addAll(multifactor.of(job.inQos(qos), version()).update(multifactor));
    }
    return all.build();
  }

  /**
   * Gives a job that has one priority for several partitions or QOS one for each. They lie apart as
   * its factors say, and the nearest of them is the one that it had.
   */
  public void spreadOverPartitions(Job job) {
    if (!basic
        && (job.request().partitions().size() > 1 || !job.request().qosChoices().isEmpty())
        && job.status().hold() == Hold.NONE) {
      ImmutableLongArray computed = of(job.status());
      long shift =
          Collections.min(
              Lists.transform(computed.asList(), each -> job.priority() - each),
              Comparator.comparingLong(Math::abs));
      context
          .jobs()
          .setPriorities(
              job,
              ImmutableLongArray.copyOf(computed.stream().map(each -> Math.max(1, each + shift))));
    }
  }

  private JobFactors factorsFor(JobStatus job) {
    JobFactors last = lastFactors.get(job.id());
    if (last != null && stillHold(last, job)) {
      return last;
    }
    if (last != null) {
      last.outdate();
    }
    JobFactors fresh = multifactor.of(job, version());
    lastFactors.put(job.id(), fresh);
    return fresh;
  }

  private boolean stillHold(JobFactors factors, JobStatus job) {
    return factors.holdsFor(job, version())
        && context.shortcuts().takes(Shortcut.KEEP_PRIORITY_FACTORS);
  }

  private long version() {
    return settingsVersion + context.nodes().descriptionVersion();
  }

  /** What a job's priority was made of when it was last worked out, by partition. */
  public ImmutableMap<String, Factors> factorsOf(Job job) {
    JobFactors factors = lastFactors.get(job.id());
    if (factors == null) {
      factors = multifactor.of(job.status(), version());
      factors.update(multifactor);
    }
    return factors.byPartition();
  }

  private long nextInLine(JobRequest request) {
    return Math.max(1, lowest - 1 - request.nice());
  }

  private void jobChanged(Job job, JobChanged change) {
    accrueLimits.follow(job, change);
    follow(job);
    if (basic) {
      keepLine(job, change);
    } else if (change.cause() == JobCause.RELEASED && job.status().isPending()) {
      context.jobs().setPriorities(job, of(job.status()));
    }
    if (change.finished()) {
      lastFactors.remove(job.id());
    }
    if (metersUsage && change.started()) {
      catchUp();
      meter.start(job);
    } else if (metersUsage && change.stopped()) {
      meter.stop(job);
    } else if (metersUsage && change.resized()) {
      meter.stop(job);
      meter.start(job);
    }
    wake();
  }

  private void follow(Job job) {
    if (!job.status().isPending()) {
      pending.remove(job);
    } else if (!weights.areAllZero()) {
      pending.put(job, null);
    }
  }

  /** Under priority/basic a released job goes to the back, and a new nice value shifts a job. */
  private void keepLine(Job job, JobChanged change) {
    JobRequest request = job.request();
    JobStatus before = change.before();
    if (job.status().hold() != Hold.NONE || request.priority().isPresent()) {
      return;
    }
    if (change.cause() == JobCause.SUBMITTED) {
      lowest--;
    } else if (change.cause() == JobCause.RELEASED) {
      context.jobs().setPriorities(job, ImmutableLongArray.of(nextInLine(request)));
      lowest--;
    } else if (before != null && before.request().nice() != request.nice()) {
      long shifted = job.priority() + before.request().nice() - request.nice();
      context.jobs().setPriorities(job, ImmutableLongArray.of(Math.max(1, shifted)));
    }
  }

  private void databaseChanged(AccountingChanged change) {
    if (change.reachesJobs()) {
      settingsChanged();
    } else {
      wake();
    }
  }

  private void settingsChanged() {
    settingsVersion++;
    multifactor.forgetScales();
    wake();
  }

  private void wake() {
    if (metersUsage || !weights.areAllZero()) {
      periodEnd.setOnGrid(context.now(), period);
    }
  }

  /** Applies the decay of the periods that were not run, in which no job ran. */
  private void catchUp() {
    if (metersUsage && meter.isIdle()) {
      long now = context.now();
      meter.endPeriod(now - (now - context.timers().startTime()) % period);
    }
  }

  private void endPeriod() {
    if (metersUsage) {
      meter.endPeriod(context.now());
      fairShare.recalculate();
    }
    // A period without jobs may be left out, so it must not move backfill's beat.
    boolean hasJobs = metersUsage && !(meter.isIdle() && context.jobs().pending().isEmpty());
    if (hasJobs) {
      // Limits on used and promised minutes may have given way.
      context.passes().somethingChanged();
    }
    if (!weights.areAllZero()) {
      context.effort().spend(Chore.PRIORITY, pending.size());
      for (Map.Entry<Job, @Nullable JobFactors> entry : pending.entrySet()) {
        recalculatePending(entry);
      }
      if (coversRunningJobs) {
        context.jobs().running().forEach(this::recalculate);
      }
    }
    if (hasJobs || !context.shortcuts().skipsRepeatedWork()) {
      wake();
    }
  }

  /** {@link #recalculate}, but without looking up factors that the entry has already. */
  private void recalculatePending(Map.Entry<Job, @Nullable JobFactors> entry) {
    Job job = entry.getKey();
    JobFactors known = entry.getValue();
    if (known != null && stillHold(known, job.status())) {
      give(job, known.update(multifactor));
      return;
    }
    recalculate(job);
    boolean isComputed = job.status().hold() == Hold.NONE && job.request().priority().isEmpty();
    entry.setValue(isComputed ? lastFactors.get(job.id()) : null);
  }

  private void recalculate(Job job) {
    if (job.status().hold() == Hold.NONE) {
      give(job, of(job.status()));
    }
  }

  private void give(Job job, ImmutableLongArray next) {
    if (!onlyRises || next.stream().anyMatch(priority -> priority > job.priority())) {
      context.jobs().setPriorities(job, next);
    }
  }
}
