package ctldsim.controller.preempt;

import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.conf.PreemptMode;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.format.SlurmTime;
import ctldsim.controller.accounting.QosOrder;
import ctldsim.controller.core.PeriodicTask;
import ctldsim.controller.core.Timers;
import ctldsim.controller.job.Job;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.slurmdbd.AccountingDatabase;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.McsLabels;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;

/** Says whom a job may preempt, and in what order. The scheduler picks and ends the victims. */
public final class PreemptionPolicy {
  private final Context context;
  private final AccountingDatabase database;
  private final PreemptRule rule;
  private final boolean enabled;
  private final PreemptMode clusterMode;
  private final boolean needsHigherPriority;
  private final long exemptAbovePriority;
  private final long clusterExemptTime;
  private final Comparator<Job> order;
  private final Timers.Alarm exemptionEnds;

  public PreemptionPolicy(Context context, AccountingDatabase database) {
    this.context = context;
    this.database = database;
    SlurmConf conf = context.conf();
    String type = conf.text(ConfKey.PREEMPT_TYPE).orElse("");

    boolean byQos = type.endsWith("qos");
    this.enabled = byQos || type.endsWith("partition_prio");
    this.rule =
        byQos
            ? new ByQos(database, conf.has(ConfWord.PREEMPT_WITHIN))
            : new ByPartition(context.partitions());
    this.clusterMode = conf.preemptMode();
    this.needsHigherPriority = conf.has(ConfWord.PREEMPT_PRIORITY);
    this.exemptAbovePriority = conf.number(ConfWord.MIN_EXEMPT_PRIORITY);
    long exemptTime = conf.seconds(ConfKey.PREEMPT_EXEMPT_TIME);
    this.clusterExemptTime = exemptTime == SlurmTime.INFINITE ? 0 : exemptTime;
    Comparator<Job> first =
        conf.has(ConfWord.YOUNGEST_FIRST) && (byQos || !conf.has(ConfWord.GANG))
            ? Comparator.comparingLong(job -> -job.status().startTime())
            : Comparator.comparingLong(rule::standing)
                .thenComparingInt(job -> job.allocation().shares().size());
    this.order = first.thenComparingLong(Job::placeInList);
    this.exemptionEnds =
        context.timers().alarm(PeriodicTask.JOB_CHECK, context.passes()::somethingChanged);
  }

  public boolean isEnabled() {
    return enabled;
  }

  /**
   * Higher for a pending job that goes before others because it is EXPEDITING, or could preempt
   * them.
   */
  public long queueRank(Job job) {
    if (job.status().isExpediting()) {
      return Long.MAX_VALUE;
    }
    return enabled ? rule.queueRank(job) : 0;
  }

  /**
   * The running jobs that {@code job} may preempt, first victim first: those on the partition's
   * nodes, and any other that {@code holdsLicense}. One that {@code borrows} its reservation needs
   * no lower rank.
   */
  public List<Job> candidatesFor(
      Job job, Partition partition, Predicate<Job> holdsLicense, Predicate<Job> borrows) {
    List<Job> candidates = new ArrayList<>();
    if (!enabled) {
      return candidates;
    }
    for (Job victim : context.jobs().running()) {
      if (mayPreempt(job, partition, victim, borrows)
          && (runsIn(victim, partition) || holdsLicense.test(victim))
          && !isExempt(victim)
          && (victim.status().het() == null || mayPreemptAllOf(victim, job, partition, borrows))) {
        candidates.add(victim);
      }
    }
    candidates.sort(order);
    return candidates;
  }

  private boolean mayPreempt(Job job, Partition partition, Job victim, Predicate<Job> borrows) {
    return (rule.allows(job, partition, victim) || borrows.test(victim))
        && hasEffect(job, partition, victim)
        && Objects.equals(
            McsLabels.onNodes(job.request(), context.conf()),
            McsLabels.onNodes(victim.request(), context.conf()))
        && victim.priority() <= exemptAbovePriority
        && (!needsHigherPriority || job.priorityIn(partition.name()) > victim.priority());
  }

  /** Scenario preemption-takes-every-component. */
  private boolean mayPreemptAllOf(
      Job component, Job job, Partition partition, Predicate<Job> borrows) {
    return component.runningComponents().stream()
        .allMatch(
            each ->
                ownModeOf(each) != PreemptMode.OFF
                    && mayPreempt(job, partition, each, borrows)
                    && !isExempt(each));
  }

  /**
   * Gang scheduling suspends only for a job of the victim's partition, or of a higher tier, and
   * leaves heterogeneous jobs out.
   */
  private boolean hasEffect(Job job, Partition partition, Job victim) {
    PreemptMode mode = modeOf(victim);
    if (mode != PreemptMode.SUSPEND) {
      return mode != PreemptMode.OFF;
    }
    return context.conf().has(ConfWord.GANG)
        && job.status().het() == null
        && victim.status().het() == null
        && context
            .partitions()
            .find(victim.allocation().partition())
            .filter(
                own ->
                    own.equals(partition)
                        || own.conf().priorityTier() < partition.conf().priorityTier())
            .isPresent();
  }

  /** Whether preemption would suspend {@code victim}, which frees only its CPUs. */
  public boolean suspends(Job victim) {
    return modeOf(victim) == PreemptMode.SUSPEND;
  }

  /** A heterogeneous job is requeued if that is the mode of any of its components. */
  public PreemptMode modeOf(Job victim) {
    boolean anyRequeues =
        victim.status().het() != null
            && victim.runningComponents().stream()
                .anyMatch(each -> ownModeOf(each) == PreemptMode.REQUEUE);
    return anyRequeues ? PreemptMode.REQUEUE : ownModeOf(victim);
  }

  private PreemptMode ownModeOf(Job victim) {
    return enabled ? rule.mode(victim).orElse(clusterMode) : PreemptMode.OFF;
  }

  /** Its GraceTime in seconds, or the longest among its components. */
  public long graceOf(Job victim) {
    return victim.runningComponents().stream().mapToLong(rule::grace).max().orElse(0);
  }

  /** When a running job has run for its PreemptExemptTime. */
  public long preemptableFrom(Job job) {
    long exemptTime =
        context.partitions().find(job.allocation().partition()).stream()
            .flatMap(partition -> QosOrder.of(database, job.request(), partition).stream())
            .flatMapToLong(qos -> qos.preemptExemptTime().stream())
            .findFirst()
            .orElse(clusterExemptTime);
    return job.status().startTime() + exemptTime;
  }

  private boolean isExempt(Job victim) {
    long from = preemptableFrom(victim);
    if (from <= context.now()) {
      return false;
    }
    exemptionEnds.set(from);
    return true;
  }

  private boolean runsIn(Job job, Partition partition) {
    return job.allocation().shares().stream()
        .anyMatch(share -> partition.contains(context.nodes().get(share.node())));
  }
}
