package ctldsim.controller.backfill;

import ctldsim.controller.queue.QueueEntry;
import ctldsim.controller.select.Demand;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * Remembers until when the plans of one pass leave a job too few nodes. Plans are only added, so
 * that also holds for each later job that asks for the same, and for at least as long.
 */
final class CrowdedStarts {
  private final Map<Demand, NavigableMap<Long, Long>> untilByLength = new HashMap<>();
  private final long now;

  CrowdedStarts(long now) {
    this.now = now;
  }

  /** A time before which no start of {@code entry} has enough unplanned nodes. */
  long until(QueueEntry entry) {
    Map.Entry<Long, Long> known = of(entry.demand()).floorEntry(entry.leastLength());
    return known == null ? now : known.getValue();
  }

  /** Notes that no start from now until {@code time} has enough. */
  void note(QueueEntry entry, long time) {
    if (time > until(entry)) {
      NavigableMap<Long, Long> known = of(entry.demand());
      known.tailMap(entry.leastLength()).values().removeIf(until -> until <= time);
      known.put(entry.leastLength(), time);
    }
  }

  private NavigableMap<Long, Long> of(Demand demand) {
    return untilByLength.computeIfAbsent(demand, unused -> new TreeMap<>());
  }
}
