package ctldsim.controller.backfill;

import com.google.common.collect.ImmutableSet;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.kernel.Clock;
import ctldsim.common.process.User;
import ctldsim.controller.job.Job;
import ctldsim.controller.lifecycle.EndTimes;
import ctldsim.controller.node.NodeSets;
import ctldsim.controller.select.Demand;
import ctldsim.controller.select.NodeSelector;
import ctldsim.controller.select.Occupancy;
import ctldsim.controller.select.Placement;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.JobStatus;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** When and where a job could start, if running jobs end at their time limits. */
public final class StartForecast {
  private static final long FIRST_BATCH = 30;

  /** A start, its nodes, and whether it counts on preemption. */
  public record Start(long time, Placement placement, boolean preempts) {}

  /**
   * The span in which a start is sought. Jobs that end by its beginning count as gone, and so do
   * the {@code victims} that the job may preempt.
   */
  record Search(long from, long until, ImmutableSet<Job> victims) {}

  private final Context context;
  private final NodeSelector selector;
  private final EndTimes endTimes;
  private final FutureOccupancy future;
  private final ToLongFunction<Job> overTimeLimit;

  public StartForecast(
      Context context,
      NodeSelector selector,
      EndTimes endTimes,
      ToLongFunction<Job> overTimeLimit) {
    this.context = context;
    this.selector = selector;
    this.endTimes = endTimes;
    this.future = new FutureOccupancy(context, endTimes);
    this.overTimeLimit = overTimeLimit;
  }

  /**
   * Whether {@code candidates} have room enough by {@code time}. If not, no start by then is found.
   */
  boolean hasRoomBy(long time, Demand demand, User user, BitSet candidates) {
    return selector.hasRoom(
        demand, user, candidates, after(endTimes.countBy(time), ImmutableSet.of(), demand));
  }

  boolean hasRoomNow(Demand demand, User user, BitSet candidates) {
    return selector.hasRoom(demand, user, candidates, Occupancy.present(context.nodes()));
  }

  /**
   * The earliest start on {@code candidates}. It is not now if it needs a node that is completing.
   */
  public Optional<Start> earliest(Demand demand, User user, BitSet candidates) {
    return earliest(
        demand, user, candidates, new Search(context.now(), Clock.NEVER, ImmutableSet.of()));
  }

  Optional<Start> earliest(Demand demand, User user, BitSet candidates, Search search) {
    Optional<Start> start =
        search.from() == context.now()
            ? withNoJobEnded(demand, user, candidates)
            : Optional.empty();
    int ended = search.from() == context.now() ? 0 : endTimes.countBy(search.from());
    if (start.isEmpty() && (search.from() > context.now() || !search.victims().isEmpty())) {
      start =
          selector
              .plan(demand, user, candidates, after(ended, search.victims(), demand))
              .map(placement -> new Start(search.from(), placement, !search.victims().isEmpty()));
    }
    return start.isPresent() ? start : afterJobsEnd(demand, user, candidates, search, ended);
  }

  private Optional<Start> withNoJobEnded(Demand demand, User user, BitSet candidates) {
    BitSet clear = NodeSets.copy(candidates);
    context.nodes().removeCompleting(clear);
    Occupancy present = Occupancy.present(context.nodes());
    Optional<Start> start =
        selector
            .plan(demand, user, clear, present)
            .map(placement -> new Start(context.now(), placement, false));
    return start.isPresent() || clear.equals(candidates)
        ? start
        : selector
            .plan(demand, user, candidates, present)
            .map(placement -> new Start(context.now() + 1, placement, false));
  }

  /**
   * Running jobs are taken away in batches that double in length, and the job is tried after each.
   * So the start is not always the earliest possible.
   */
  private Optional<Start> afterJobsEnd(
      Demand demand, User user, BitSet candidates, Search search, int endedBefore) {
    Set<Job> victims = search.victims();
    int last = endTimes.countBy(search.until());
    int ended = firstOn(candidates, endedBefore, victims);
    if (ended >= last) {
      return Optional.empty();
    }
    long origin = (endTimes.get(ended).time() / FIRST_BATCH + 1) * FIRST_BATCH;
    for (long span = FIRST_BATCH; ended < last; span *= 2) {
      if (endTimes.get(ended).time() <= origin + span) {
        int batchEnd = Math.min(last, endTimes.countBy(origin + span));
        Optional<Placement> placement =
            selector.plan(demand, user, candidates, after(batchEnd, victims, demand));
        if (placement.isPresent()) {
          return Optional.of(
              new Start(
                  lastEndOn(placement.get().nodes(), batchEnd, victims),
                  placement.get(),
                  !victims.isEmpty()));
        }
        ended = firstOn(candidates, batchEnd, victims);
      }
    }
    return Optional.empty();
  }

  private Occupancy after(int ended, Set<Job> victims, Demand demand) {
    if (victims.isEmpty() && context.shortcuts().skipsRepeatedWork()) {
      return future.after(ended, demand.leastCpusPerNode());
    }
    Set<Job> gone = new LinkedHashSet<>(victims);
    IntStream.range(0, ended).forEach(place -> gone.add(endTimes.get(place).job()));
    return Occupancy.without(List.copyOf(gone), context.nodes());
  }

  private static boolean isAwaited(EndTimes.End end, BitSet nodes, Set<Job> victims) {
    return end.isOnAnyOf(nodes) && !victims.contains(end.job());
  }

  private int firstOn(BitSet nodes, int from, Set<Job> victims) {
    int place = from;
    while (place < endTimes.size() && !isAwaited(endTimes.get(place), nodes, victims)) {
      place++;
    }
    return place;
  }

  private long lastEndOn(BitSet nodes, int ended, Set<Job> victims) {
    for (int place = ended - 1; place >= 0; place--) {
      EndTimes.End end = endTimes.get(place);
      if (isAwaited(end, nodes, victims)) {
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
