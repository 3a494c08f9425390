package ctldsim.controller.backfill;

import ctldsim.common.conf.ConfKey;
import ctldsim.common.kernel.Clock;
import ctldsim.common.process.User;
import ctldsim.controller.job.Job;
import ctldsim.controller.job.JobStatus;
import ctldsim.controller.lifecycle.EndTimes;
import ctldsim.controller.node.NodeSets;
import ctldsim.controller.select.Demand;
import ctldsim.controller.select.NodeSelector;
import ctldsim.controller.select.Occupancy;
import ctldsim.controller.select.Placement;
import ctldsim.controller.state.Context;
import java.util.BitSet;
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
  private final Outlook outlook;
  private final ToLongFunction<Job> overTimeLimit;

  public StartForecast(
      Context context,
      NodeSelector selector,
      EndTimes endTimes,
      ToLongFunction<Job> overTimeLimit) {
    this.context = context;
    this.selector = selector;
    this.endTimes = endTimes;
    this.outlook = new Outlook(context, endTimes);
    this.overTimeLimit = overTimeLimit;
  }

  /**
   * Whether {@code candidates} have room enough by {@code time}. If not, no start by then is found.
   */
  boolean hasRoomBy(long time, Demand demand, User user, BitSet candidates) {
    return selector.hasRoom(demand, user, candidates, outlook.after(endTimes.countBy(time)));
  }

  boolean hasRoomNow(Demand demand, User user, BitSet candidates) {
    return selector.hasRoom(demand, user, candidates, Occupancy.present(context.nodes()));
  }

  /**
   * The earliest start on {@code candidates}. It is not now if it needs a node that is completing.
   */
  public Optional<Start> earliest(Demand demand, User user, BitSet candidates) {
    BitSet clear = NodeSets.copy(candidates);
    context.nodes().removeCompleting(clear);
    Occupancy present = Occupancy.present(context.nodes());
    Optional<Start> start =
        selector
            .place(demand, user, clear, present)
            .map(placement -> new Start(context.now(), placement));
    if (start.isEmpty() && !clear.equals(candidates)) {
      start =
          selector
              .place(demand, user, candidates, present)
              .map(placement -> new Start(context.now() + 1, placement));
    }
    return start.isPresent() ? start : afterJobsEnd(demand, user, candidates);
  }

  /** Jobs are taken away in batches that grow, and the job is tried after each batch. */
  private Optional<Start> afterJobsEnd(Demand demand, User user, BitSet candidates) {
    int ended = firstOn(candidates, 0);
    if (ended == endTimes.size()) {
      return Optional.empty();
    }
    long origin = (endTimes.get(ended).time() / FIRST_BATCH + 1) * FIRST_BATCH;
    for (long span = FIRST_BATCH; ended < endTimes.size(); span *= 2) {
      if (endTimes.get(ended).time() <= origin + span) {
        int batchEnd = endTimes.countBy(origin + span);
        Optional<Placement> placement =
            selector.place(demand, user, candidates, outlook.after(batchEnd));
        if (placement.isPresent()) {
          return Optional.of(
              new Start(lastEndOn(placement.get().nodes(), batchEnd), placement.get()));
        }
        ended = firstOn(candidates, batchEnd);
      }
    }
    return Optional.empty();
  }

  private int firstOn(BitSet nodes, int from) {
    int place = from;
    while (place < endTimes.size() && !endTimes.get(place).isOnAnyOf(nodes)) {
      place++;
    }
    return place;
  }

  private long lastEndOn(BitSet nodes, int ended) {
    for (int place = ended - 1; place >= 0; place--) {
      EndTimes.End end = endTimes.get(place);
      if (end.isOnAnyOf(nodes)) {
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
    return endTimes.size() == 0 ? Clock.NEVER : endTimes.get(0).time();
  }
}
