package ctldsim.controller.backfill;

import com.google.common.collect.Lists;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.kernel.Clock;
import ctldsim.common.process.User;
import ctldsim.controller.job.Job;
import ctldsim.controller.job.JobStatus;
import ctldsim.controller.lifecycle.EndTimes;
import ctldsim.controller.select.Demand;
import ctldsim.controller.select.NodeSelector;
import ctldsim.controller.select.Occupancy;
import ctldsim.controller.select.Placement;
import ctldsim.controller.state.Context;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;

/** When and where a job could start, if running jobs end at their time limits. */
public final class StartForecast {
  private static final long FIRST_BATCH = 30;

  /** A start and its nodes. */
  public record Start(long time, Placement placement) {}

  private final Context context;
  private final NodeSelector selector;
  private final EndTimes endTimes;
  private final ToLongFunction<Job> overTimeLimit;

  public StartForecast(
      Context context,
      NodeSelector selector,
      EndTimes endTimes,
      ToLongFunction<Job> overTimeLimit) {
    this.context = context;
    this.selector = selector;
    this.endTimes = endTimes;
    this.overTimeLimit = overTimeLimit;
  }

  /**
   * The earliest start on {@code candidates}. It is not now if it needs a node that is completing.
   */
  public Optional<Start> earliest(Demand demand, User user, BitSet candidates) {
    if (candidates.cardinality() < demand.minNodes()) {
      return Optional.empty();
    }
    BitSet clear = (BitSet) candidates.clone();
    context.nodes().removeCompleting(clear);
    Occupancy supposed = Occupancy.present(context.nodes());
    Optional<Start> start =
        selector
            .place(demand, user, clear, supposed)
            .map(placement -> new Start(context.now(), placement));
    if (start.isEmpty() && !clear.equals(candidates)) {
      start =
          selector
              .place(demand, user, candidates, supposed)
              .map(placement -> new Start(context.now() + 1, placement));
    }
    return start.or(() -> afterJobsEnd(demand, user, candidates, supposed));
  }

  /** Jobs are taken away in batches that grow, and the job is tried after each batch. */
  private Optional<Start> afterJobsEnd(
      Demand demand, User user, BitSet candidates, Occupancy supposed) {
    List<EndTimes.End> inTheWay =
        endTimes.all().stream().filter(end -> end.nodes().intersects(candidates)).toList();
    if (inTheWay.isEmpty()) {
      return Optional.empty();
    }
    long origin = (inTheWay.get(0).time() / FIRST_BATCH + 1) * FIRST_BATCH;
    int removed = 0;
    for (long span = FIRST_BATCH; removed < inTheWay.size(); span *= 2) {
      int before = removed;
      while (removed < inTheWay.size() && inTheWay.get(removed).time() <= origin + span) {
        supposed.release(inTheWay.get(removed++).job());
      }
      Optional<Placement> placement =
          removed == before ? Optional.empty() : selector.place(demand, user, candidates, supposed);
      if (placement.isPresent()) {
        return Optional.of(
            new Start(
                lastEndOn(placement.get().nodes(), inTheWay.subList(0, removed)), placement.get()));
      }
    }
    return Optional.empty();
  }

  private long lastEndOn(BitSet nodes, List<EndTimes.End> removed) {
    for (EndTimes.End end : Lists.reverse(removed)) {
      if (end.nodes().intersects(nodes)) {
        return end.time() > context.now() ? end.time() : overdueEnd(end);
      }
    }
    return context.now() + 1;
  }

  /** OverTimeLimit and KillWait count only once a job is overdue. */
  private long overdueEnd(EndTimes.End end) {
    long overTime = JobStatus.plannedLength(overTimeLimit.applyAsLong(end.job()));
    return Math.max(
        context.now() + 1, end.time() + overTime + context.conf().seconds(ConfKey.KILL_WAIT));
  }

  /** Until when the passing of time changes no forecast: the first end of a running job. */
  long holdsUntil() {
    return endTimes.all().isEmpty() ? Clock.NEVER : endTimes.all().first().time();
  }
}
