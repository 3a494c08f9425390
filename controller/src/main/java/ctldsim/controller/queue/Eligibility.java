package ctldsim.controller.queue;

import com.google.common.collect.ImmutableSet;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.kernel.Clock;
import ctldsim.controller.accounting.AccountingPolicy;
import ctldsim.controller.depend.Dependencies;
import ctldsim.controller.job.Job;
import ctldsim.controller.lifecycle.JobEnder;
import ctldsim.controller.partition.PartitionLimits;
import ctldsim.controller.select.Demand;
import ctldsim.controller.select.NodeSelector;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.PendingReason;
import java.util.Optional;

/** What keeps a pending job out of the queue altogether. */
public final class Eligibility {
  private static final ImmutableSet<PendingReason> OWN_REASONS =
      ImmutableSet.of(
          PendingReason.BEGIN_TIME,
          PendingReason.DEPENDENCY,
          PendingReason.DEPENDENCY_NEVER_SATISFIED,
          PendingReason.BAD_CONSTRAINTS);

  private final Context context;
  private final Dependencies dependencies;
  private final NodeSelector selector;
  private final JobEnder ender;
  private final AccountingPolicy accounting;

  public Eligibility(
      Context context,
      Dependencies dependencies,
      NodeSelector selector,
      JobEnder ender,
      AccountingPolicy accounting) {
    this.accounting = accounting;
    this.context = context;
    this.dependencies = dependencies;
    this.selector = selector;
    this.ender = ender;
  }

  /** Whether {@code reason} is given here, and so lapses by itself once a job is eligible. */
  static boolean gives(PendingReason reason) {
    return OWN_REASONS.contains(reason) || reason.comesFromPartition();
  }

  /** What the job itself waits for. A job that can never run may be ended here. */
  Optional<Obstacle> ownObstacle(Job job) {
    if (context.now() > lastPossibleStart(job)) {
      Obstacle late =
          new Obstacle(
              PendingReason.DEADLINE, () -> "it could no longer end before its --deadline");
      ender.giveUp(job, JobState.DEADLINE, JobCause.MISSED_DEADLINE, late);
      return Optional.of(late);
    }
    Optional<Obstacle> dependency = dependencies.obstacleTo(job);
    if (dependency.isPresent()) {
      if (dependency.get().reason().equals(PendingReason.DEPENDENCY_NEVER_SATISFIED)
          && diesOfInvalidDependency(job)) {
        ender.giveUp(job, JobState.CANCELLED, JobCause.DEPENDENCY_FAILED, dependency.get());
      }
      return dependency;
    }
    long begin = job.status().beginTime();
    String cause =
        job.status().restarts() > 0 ? "the requeue_delay of SchedulerParameters" : "--begin";
    return begin <= context.now()
        ? Optional.empty()
        : Optional.of(
            new Obstacle(
                PendingReason.BEGIN_TIME,
                () -> "by " + cause + " it may not start before " + SlurmTime.moment(begin)));
  }

  private boolean diesOfInvalidDependency(Job job) {
    Boolean own = job.request().killOnInvalidDependency();
    return own != null ? own : context.conf().has(ConfWord.KILL_INVALID_DEPEND);
  }

  private static long lastPossibleStart(Job job) {
    JobRequest request = job.request();
    long length = request.timeMin().orElse(job.status().timeLimit().orElse(0));
    return request.deadline() == Clock.UNSET
        ? Clock.NEVER
        : request.deadline() - (length < SlurmTime.INFINITE ? length : 0);
  }

  /** When the mere passing of time could change {@link #ownObstacle}. */
  long nextChange(Job job) {
    long begin = job.status().beginTime() > context.now() ? job.status().beginTime() : Clock.NEVER;
    long dependency =
        job.request().dependency() == null ? Clock.NEVER : dependencies.nextDueTime(job);
    return Math.min(Math.min(begin, dependency), lastPossibleStart(job) + 1);
  }

  /** What keeps the job out of one partition. */
  Optional<Obstacle> obstacleIn(Job job, Demand demand) {
    return PartitionLimits.stateObstacle(demand.partition())
        .or(
            () ->
                PartitionLimits.breach(job.request(), demand, accounting)
                    .map(PartitionLimits.Breach::obstacle))
        .or(
            () ->
                selector.everFits(demand)
                    ? Optional.empty()
                    : Optional.of(neverFits(demand.partition().name())));
  }

  static Obstacle neverFits(String partition) {
    return new Obstacle(
        PendingReason.BAD_CONSTRAINTS,
        () -> "the Nodes of partition " + partition + " could not hold it even if all were idle");
  }
}
