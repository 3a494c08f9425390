package ctldsim.controller.backfill;

import ctldsim.controller.select.LeastRoom;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Remembers when one pass has found no room for jobs of one {@link FutureRoom}. A pass only takes
 * room away, so that also holds for each later job that is at least as large and as long.
 */
final class KnownShortages {
  /**
   * No trial from {@code from} on and before {@code until} has room.
   *
   * @param undoneReleases the {@link PlanTable#undoneReleases} when that was found
   */
  record Shortage(LeastRoom least, long length, long from, long until, int undoneReleases) {
    boolean holdsFor(LeastRoom other, long otherLength, long time) {
      return from <= time && length <= otherLength && least.isWithin(other);
    }
  }

  private final List<Shortage> known = new ArrayList<>();

  /** Of those that hold for a job from {@code time} on, the one that lasts longest. */
  @Nullable Shortage longestFor(LeastRoom least, long length, long time) {
    Shortage longest = null;
    long until = time;
    for (int place = known.size() - 1; place >= 0; place--) {
      Shortage each = known.get(place);
      if (each.until() > until && each.holdsFor(least, length, time)) {
        longest = each;
        until = each.until();
      }
    }
    return longest;
  }

  /** Notes {@code found}, and forgets those that say no more than it does. */
  void add(Shortage found) {
    int kept = 0;
    for (int place = 0; place < known.size(); place++) {
      Shortage each = known.get(place);
      if (each.until() > found.until()
          || !found.holdsFor(each.least(), each.length(), each.from())) {
        known.set(kept++, each);
      }
    }
    while (known.size() > kept) {
      known.remove(known.size() - 1);
    }
    known.add(found);
  }

  @SuppressWarnings("ReferenceEquality") // It is one that this list gave.
  void remove(Shortage outdated) {
    known.removeIf(each -> each == outdated);
  }
}
