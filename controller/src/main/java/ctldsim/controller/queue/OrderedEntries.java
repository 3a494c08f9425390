package ctldsim.controller.queue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Queue entries in their order. Going from one to the next costs nothing, also while entries leave.
 */
final class OrderedEntries {
  private final List<QueueEntry> entries = new ArrayList<>();
  private int cursor;

  void add(QueueEntry entry) {
    boolean goesLast = entries.isEmpty() || entries.get(entries.size() - 1).compareTo(entry) < 0;
    entries.add(goesLast ? entries.size() : -placeOf(entry) - 1, entry);
  }

  void remove(QueueEntry entry) {
    entries.remove(placeOf(entry));
  }

  /** Costs little where priorities have moved together, as they do with age. */
  void sortByPresentPriorities() {
    entries.forEach(QueueEntry::takePresentPriority);
    Collections.sort(entries);
  }

  boolean contains(QueueEntry entry) {
    return placeOf(entry) >= 0;
  }

  @Nullable QueueEntry first() {
    return at(0);
  }

  @Nullable QueueEntry after(QueueEntry entry) {
    int place = placeOf(entry);
    return at(place >= 0 ? place + 1 : -place - 1);
  }

  private @Nullable QueueEntry at(int place) {
    cursor = place;
    return place < entries.size() ? entries.get(place) : null;
  }

  private int placeOf(QueueEntry entry) {
    boolean isAtCursor = cursor < entries.size() && entries.get(cursor).equals(entry);
    return isAtCursor ? cursor : Collections.binarySearch(entries, entry);
  }
}
