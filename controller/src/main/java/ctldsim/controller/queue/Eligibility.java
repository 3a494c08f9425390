package ctldsim.controller.queue;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import ctldsim.common.kernel.Clock;
import ctldsim.controller.accounting.AccountingPolicy;
import ctldsim.controller.depend.Dependencies;
import ctldsim.controller.job.Job;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.PendingReason;
import ctldsim.protocol.job.ReasonCategory;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The rules that keep a pending job out of the queue altogether, in the order of their asking. */
public final class Eligibility {
  private final Context context;
  private final Dependencies dependencies;
  private final AccountingPolicy accounting;
  private final ImmutableList<StartRule.ForJob> jobRules;
  private final ImmutableList<StartRule.ForPartition> partitionRules;
  private final ImmutableList<StartRule> timedRules;

  public Eligibility(Context context, Dependencies dependencies, AccountingPolicy accounting) {

    this.context = context;
    this.dependencies = dependencies;
    this.accounting = accounting;
    this.jobRules =
        ImmutableList.of(
            new DeadlineRule(context.clock()),
            new DependencyRule(dependencies),
            new BeginTimeRule(context.clock()));
    this.partitionRules =
        ImmutableList.of(new PartitionLimitRule(context.conf(), accounting.qosFlags()));
    this.timedRules =
        rules().filter(rule -> rule.liftedBy().contains(Change.TIME)).collect(toImmutableList());
  }

  private Stream<StartRule> rules() {
    return Stream.concat(jobRules.stream(), partitionRules.stream());
  }

  /**
   * Whether {@code reason} lapses by itself once a job is eligible. PartitionConfig and
   * MaxMemPerLimit stay until a pass tries the job on nodes.
   */
  static boolean lapses(PendingReason reason) {
    return reason.category() == ReasonCategory.START_CONDITION
        || (reason.comesFromPartition()
            && !reason.equals(PendingReason.PARTITION_CONFIG)
            && !reason.equals(PendingReason.MAX_MEMORY));
  }

  /** Tells {@code stale} of each change that a rule names, and of those in {@code others}. */
  void reportChanges(StaleJobs stale, Set<Change> others) {
    Set<Change> changes = EnumSet.copyOf(others);
    rules().forEach(rule -> changes.addAll(rule.liftedBy()));
    for (Change change : changes) {
      switch (change) {
        case PARTITION -> context.partitions().listen(stale::addAllPending);
        case ACCOUNTING -> accounting.listen(stale::addAllPending);
        case NODE_DESCRIPTION -> context.nodes().listeners().onDescriptions(stale::addAllPending);

        case AWAITED_JOB -> dependencies.listen(stale::add);
        case TIME -> {} // The queue asks for nextChange each time that it judges a job.
      }
    }
  }

  /** What the job itself waits for, whatever its partition. */
  Optional<Obstacle> ownObstacle(Job job) {
    Optional<Obstacle> obstacle = Optional.empty();
    for (int place = 0; place < jobRules.size() && obstacle.isEmpty(); place++) {
      obstacle = jobRules.get(place).obstacleTo(job);
    }
    return obstacle;
  }

  /** What keeps the job out of one partition. */
  Optional<Obstacle> obstacleIn(Job job, Partition partition) {
    Optional<Obstacle> obstacle = Optional.empty();
    for (int place = 0; place < partitionRules.size() && obstacle.isEmpty(); place++) {
      obstacle = partitionRules.get(place).obstacleTo(job, partition);
    }
    return obstacle;
  }

  /** What leaves a job that has entered a partition to backfill alone. */
  Optional<Obstacle> obstacleToMainScheduler(Job job, Partition partition) {
    return PartitionLimits.obstacleToFullTime(job.status(), partition, accounting.qosFlags());
  }

  /** When the mere passing of time could next change an answer. */
  long nextChange(Job job) {
    long next = Clock.NEVER;
    for (StartRule rule : timedRules) {
      next = Math.min(next, rule.nextChange(job));
    }
    return next;
  }
}
