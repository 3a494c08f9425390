package ctldsim.controller.backfill;

import ctldsim.common.effort.Chore;
import ctldsim.common.kernel.Clock;
import ctldsim.controller.backfill.KnownShortages.Shortage;
import ctldsim.controller.backfill.RoomCounters.Counter;
import ctldsim.controller.node.NodeWords;
import ctldsim.controller.queue.QueueEntry;
import ctldsim.controller.state.Context;
import ctldsim.protocol.Shortcut;
import java.util.Arrays;
import java.util.IdentityHashMap;

/**
 * The {@link Trial}s of one pass. By the rule a job is tried now, and then at each release of its
 * nodes. The shortcut leaves out the trials in which a count shows too little room.
 */
final class Trials {
  /** What is known of one {@link FutureRoom}, for each of the three questions that are put. */
  private record Shortages(KnownShortages ever, KnownShortages now, KnownShortages soon) {}

  private final Context context;
  private final StartForecast forecast;
  private final PlanTable plans;
  private final long now;
  private final long horizon;
  private final long[] available;
  private final UnplannedSpans unplanned;
  private final IdentityHashMap<FutureRoom, Shortages> shortages = new IdentityHashMap<>(2);

  /** The nodes that the last count was about. */
  private final long[] counted;

  Trials(BackfillPass.Parts parts, PlanTable plans) {
    this.context = parts.context();
    this.forecast = parts.forecast();
    this.plans = plans;
    this.now = context.now();
    this.horizon = now + parts.settings().window();
    this.available = NodeWords.of(context.nodes().available(), context.nodes());
    this.unplanned = new UnplannedSpans(plans, available);
    this.counted = new long[available.length];
  }

  /** The first trial, from {@code time} on, that is worth making. */
  Trial from(long time, QueueEntry entry, boolean preempts) {
    long length = entry.leastLength();
    if (!context.shortcuts().takes(Shortcut.COUNT_ROOM)) {
      return at(time, NodeWords.of(entry.demand().allowedNodes(), context.nodes()), length);
    }
    Counter counter = forecast.counterFor(entry.demand(), preempts);
    long first =
        context.shortcuts().takes(Shortcut.RESUME_SEARCH)
            ? resumeSearch(counter, length, time)
            : firstWithRoom(counter, length, time, horizon);
    long[] allowed = counter.room().allowed();
    return first <= horizon && Arrays.equals(allowed, counter.room().largeEnough())
        ? new Trial(first, plans.nextRelease(allowed, first), counted)
        : at(first, allowed, length);
  }

  private Trial at(long time, long[] allowed, long length) {
    if (time > horizon) {
      return Trial.tooLate(time);
    }
    context.effort().spend(Chore.START_TIME);
    NodeWords.both(allowed, available, counted);
    plans.removePlanned(counted, time, time + length, Integer.MAX_VALUE);
    return new Trial(time, plans.nextRelease(allowed, time), counted);
  }

  /** Goes from release to release, and returns the first with room or else after {@code last}. */
  private long firstWithRoom(Counter counter, long length, long first, long last) {
    FutureRoom room = counter.room();
    long time = first;
    while (time <= last) {
      context.effort().spend(Chore.START_TIME);
      long crowdedUntil = count(room.largeEnough(), counter.least().nodes(), time, length);
      long next = plans.nextRelease(room.allowed(), Math.max(time, crowdedUntil - 1));
      if (crowdedUntil == time && counter.findsRoom(counted, forecast.endsBy(next))) {
        break;
      }
      time = next;
    }
    return time;
  }

  /**
   * Counts those of {@code nodes} that no plan has for so long, and makes them {@link #counted}.
   */
  private int countUnplanned(long[] nodes, long time, long length) {
    return NodeWords.both(nodes, unplanned.during(time, time + length), counted);
  }

  /**
   * The same, for a job that needs the {@code least} of them. If it lacks them, {@link #counted}
   * means nothing.
   *
   * @return {@code time} if it has them; else a later time, before which every such span has too
   *     few
   */
  private long count(long[] nodes, int least, long time, long length) {
    if (countUnplanned(nodes, time, length) >= least) {
      return time;
    }
    int spare = NodeWords.both(nodes, available, counted) - least;
    return spare < 0 ? Clock.NEVER : plans.removePlanned(counted, time, time + length, spare);
  }

  /** Goes on from where the search for a job that is no larger and no longer has left off. */
  private long resumeSearch(Counter counter, long length, long time) {
    KnownShortages known = shortagesFor(counter).ever();
    Shortage shortage = known.longestFor(counter.least(), length, time);
    long start = shortage == null ? time : endOf(shortage, counter, length, time);
    if (shortage != null && start < shortage.until()) {
      known.remove(shortage);
    }
    long first = firstWithRoom(counter, length, start, horizon);
    if (first > time) {
      known.add(new Shortage(counter.least(), length, time, first, plans.undoneReleases()));
    }
    return first;
  }

  /**
   * A trial counts on the jobs that end before the next release. Where a later plan has undone that
   * release, the trial reaches further than it did, and must be counted again.
   */
  private long endOf(Shortage shortage, Counter counter, long length, long time) {
    long[] allowed = counter.room().allowed();
    long end = shortage.until();
    long lastCounted = -1;
    for (int number = shortage.undoneReleases(); number < plans.undoneReleases(); number++) {
      long undone = plans.undoneRelease(number);
      long before =
          time < undone && undone <= end
              ? Math.max(time, plans.lastRelease(allowed, undone))
              : undone;
      if (before < undone && before != lastCounted) {
        lastCounted = before;
        end = firstWithRoom(counter, length, before, before) == before ? before : end;
      }
    }
    return end == time ? time : plans.nextRelease(allowed, end - 1);
  }

  /**
   * Whether a count leaves it possible that the job starts now. Later plans only take room away.
   */
  boolean mayHaveRoomNow(QueueEntry entry) {
    if (!context.shortcuts().takes(Shortcut.COUNT_ROOM)) {
      return true;
    }
    Counter counter = forecast.counterFor(entry.demand(), /* preempts= */ false);
    long length = entry.leastLength();
    KnownShortages known = shortagesFor(counter).now();
    if (known.longestFor(counter.least(), length, now) != null) {
      return false;
    }
    long[] usable = counter.room().usableAfter(0);
    boolean hasRoom =
        countUnplanned(usable, now, length) >= counter.least().nodes()
            && counter.findsRoom(counted, 0);
    if (!hasRoom) {
      known.add(new Shortage(counter.least(), length, now, now + 1, 0));
    }
    return hasRoom;
  }

  /**
   * Whether a count leaves it possible that a trial finds room by {@code last}, even once more
   * plans are made. Each trial is granted all the jobs that end by then, since a later plan may
   * undo the release that bounds it now.
   */
  boolean mayHaveRoomBy(QueueEntry entry, long last) {
    if (!context.shortcuts().takes(Shortcut.COUNT_ROOM)) {
      return true;
    }
    Counter counter = forecast.counterFor(entry.demand(), /* preempts= */ false);
    long length = entry.leastLength();
    KnownShortages known = shortagesFor(counter).soon();
    if (known.longestFor(counter.least(), length, last) != null) {
      return false;
    }
    int ended = forecast.endsBy(last);
    long[] usable = counter.room().usableAfter(ended);
    for (long time = now; time <= last; ) {
      context.effort().spend(Chore.START_TIME);
      long crowdedUntil = count(usable, counter.least().nodes(), time, length);
      if (crowdedUntil == time && counter.findsRoom(counted, ended)) {
        return true;
      }
      time = plans.nextRelease(usable, Math.max(time, crowdedUntil - 1));
    }
    known.add(new Shortage(counter.least(), length, now, last + 1, 0));
    return false;
  }

  private Shortages shortagesFor(Counter counter) {
    Shortages known = shortages.get(counter.room());
    if (known == null) {
      known = new Shortages(new KnownShortages(), new KnownShortages(), new KnownShortages());
      shortages.put(counter.room(), known);
    }
    return known;
  }

  /** The trial of a start now, whether or not it has room. */
  Trial now(QueueEntry entry) {
    return at(
        now, NodeWords.of(entry.demand().allowedNodes(), context.nodes()), entry.leastLength());
  }

  /** To be called when running jobs may have given room back. */
  void forgetShortages() {
    shortages.clear();
  }
}
