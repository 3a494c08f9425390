package ctldsim.controller.backfill;

import com.google.common.collect.ImmutableSet;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.kernel.Clock;
import ctldsim.common.process.User;
import ctldsim.controller.backfill.RoomCounters.Counter;
import ctldsim.controller.job.Job;
import ctldsim.controller.lifecycle.EndTimes;
import ctldsim.controller.node.NodeWords;
import ctldsim.controller.node.SparseNodeSet;
import ctldsim.controller.select.Demand;
import ctldsim.controller.select.NodeSelector;
import ctldsim.controller.select.Occupancy;
import ctldsim.controller.select.Placement;
import ctldsim.controller.state.Context;
import ctldsim.protocol.Shortcut;
import ctldsim.protocol.job.JobStatus;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** When and where a job could start, if running jobs end at their time limits. */
public final class StartForecast {
  private static final long FIRST_BATCH = 30;

  /** A start, and whether it counts on preemption. */
  public record Start(long time, Placement placement, boolean preempts) {}

  /**
   * The span in which a start is sought. Jobs that end by its beginning count as gone, and so do
   * the {@code victims} that the job may preempt. The ends of {@link LatePlans overtakers} begin no
   * batch.
   */
  record Search(long from, long until, ImmutableSet<Job> victims, Set<Job> overtakers) {}

  private final Context context;
  private final NodeSelector selector;
  private final EndTimes endTimes;
  private @Nullable RoomCounters counters;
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

  Counter counterFor(Demand demand, boolean preempts) {
    return counters().of(demand, preempts);
  }

  /** Changes whenever a node or a running job does. */
  long version() {
    return counters().version();
  }

  /** Most scenarios never plan, and so need not load these classes. */
  private RoomCounters counters() {
    if (counters == null) {
      counters = new RoomCounters(context, endTimes);
    }
    return counters;
  }

  /** How many running jobs end by {@code time}. */
  int endsBy(long time) {
    return endTimes.countBy(time);
  }

  boolean hasRoomNow(Demand demand, User user, BitSet candidates) {
    return selector.hasRoom(demand, user, candidates, Occupancy.present(context.nodes()));
  }

  /**
   * The earliest start on {@code candidates}. It is not now if it needs a node that is completing.
   */
  public Optional<Start> earliest(Demand demand, User user, BitSet candidates) {
    Search search = new Search(context.now(), Clock.NEVER, ImmutableSet.of(), Set.of());
    return Optional.ofNullable(
        earliest(demand, user, NodeWords.of(candidates, context.nodes()), search));
  }

  @Nullable Start earliest(Demand demand, User user, long[] candidates, Search search) {
    return new Attempts(demand, user, candidates, search).earliest();
  }

  /** The attempts to place one job on its candidates, with ever more running jobs gone. */
  private final class Attempts {
    private final Demand demand;
    private final User user;
    private final long[] candidates;
    private final long[] awaited;
    private final Search search;
    private final ImmutableSet<Job> victims;
    private final @Nullable Counter counter;

    Attempts(Demand demand, User user, long[] candidates, Search search) {
      this.demand = demand;
      this.user = user;
      this.candidates = candidates;
      this.awaited =
          awaitsOtherNodes()
              ? NodeWords.of(inTheWayOf(BitSet.valueOf(candidates)), context.nodes())
              : candidates;
      this.search = search;
      this.victims = search.victims();
      this.counter =
          victims.isEmpty() && context.shortcuts().takes(Shortcut.COUNT_ROOM)
              ? counterFor(demand, /* preempts= */ false)
              : null;
    }

    @Nullable Start earliest() {
      boolean isNow = search.from() == context.now();
      int ended = isNow ? 0 : endTimes.countBy(search.from());
      Start start = isNow && mayFit(0) ? withNoJobEnded() : null;
      if (start == null && (!isNow || !victims.isEmpty()) && mayFit(ended)) {
        Placement placement = planAfter(ended);
        start = placement == null ? null : new Start(search.from(), placement, !victims.isEmpty());
      }
      return start == null ? afterJobsEnd(ended) : start;
    }

    private @Nullable Start withNoJobEnded() {
      BitSet all = BitSet.valueOf(candidates);
      BitSet clear = context.nodes().withoutCompleting(all);
      Occupancy present = Occupancy.present(context.nodes());
      long time = context.now();
      Optional<Placement> placement = selector.plan(demand, user, clear, present);
      if (placement.isEmpty() && !clear.equals(all)) {
        time++;
        placement = selector.plan(demand, user, all, present);
      }
      return placement.isEmpty() ? null : new Start(time, placement.get(), /* preempts= */ false);
    }

    /**
     * Running jobs are taken away in batches that double in length, and the job is tried after
     * each. So the start is not always the earliest possible.
     */
    private @Nullable Start afterJobsEnd(int endedBefore) {
      int last = endTimes.countBy(search.until());
      int ended = firstAwaited(endedBefore, last);
      long origin = ended < last ? (endTimes.timeAt(ended) / FIRST_BATCH + 1) * FIRST_BATCH : 0;
      for (long span = FIRST_BATCH; ended < last; span *= 2) {
        if (endTimes.timeAt(ended) > origin + span) {
          continue;
        }
        ended = Math.min(last, endTimes.countBy(origin + span));
        if (mayFit(ended)) {
          Placement placement = planAfter(ended);
          if (placement != null) {
            long time = Math.max(search.from(), lastEndOn(inTheWayOf(placement), ended));
            return new Start(time, placement, !victims.isEmpty());
          }
          ended = firstAwaited(ended, last);
        }
      }
      return null;
    }

    private boolean mayFit(int ended) {
      return counter == null || counter.findsRoom(candidates, ended);
    }

    private @Nullable Placement planAfter(int ended) {
      if (counter == null) {
        return selector.plan(demand, user, BitSet.valueOf(candidates), without(ended)).orElse(null);
      }
      return selector.plan(demand, user, counter.room().prospectAfter(ended, candidates));
    }

    private Occupancy without(int ended) {
      Set<Job> gone = new LinkedHashSet<>(victims);
      IntStream.range(0, ended).forEach(place -> gone.add(endTimes.get(place).job()));
      return Occupancy.without(List.copyOf(gone), context.nodes());
    }

    private boolean awaitsOtherNodes() {
      return context.exclusiveUnits().bearOn(demand.request(), demand.partition().conf());
    }

    private BitSet inTheWayOf(BitSet nodes) {
      return context
          .exclusiveUnits()
          .inTheWayOf(demand.request(), demand.partition().conf(), nodes);
    }

    private SparseNodeSet inTheWayOf(Placement placement) {
      return awaitsOtherNodes()
          ? SparseNodeSet.of(inTheWayOf(placement.nodes()).toLongArray())
          : placement.sparseNodes();
    }

    private boolean isAwaited(Job job) {
      return !victims.contains(job) && !search.overtakers().contains(job);
    }

    private int firstAwaited(int from, int last) {
      int place = endTimes.firstOn(awaited, from, last);
      while (place < last && !isAwaited(endTimes.get(place).job())) {
        place = endTimes.firstOn(awaited, place + 1, last);
      }
      return place;
    }

    private long lastEndOn(SparseNodeSet nodes, int ended) {
      for (int place = ended - 1; place >= 0; place--) {
        EndTimes.End end = endTimes.get(place);
        if (end.nodes().intersects(nodes) && isAwaited(end.job())) {
          return end.time() > context.now() ? end.time() : overdueEnd(end);
        }
      }
      return context.now() + 1;
    }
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
