package ctldsim.controller.queue;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Queue entries in their order. Going from one to the next costs nothing, also while entries leave,
 * and so does a change near either end.
 */
final class OrderedEntries {
  /** The entries are those from {@code head} up to {@code end}. */
  private @Nullable QueueEntry[] slots = new QueueEntry[16];

  private int head;
  private int end;

  /** The slot last visited, which is likely to be asked for next. */
  private int cursor;

  void add(QueueEntry entry) {
    boolean goesLast = head == end || requireNonNull(slots[end - 1]).compareTo(entry) < 0;
    int place = goesLast ? size() : placeOf(entry);
    if (head > 0 && place < size() / 2) {
      System.arraycopy(slots, head, slots, head - 1, place);
      head--;
    } else {
      makeRoomAtEnd();
      System.arraycopy(slots, head + place, slots, head + place + 1, size() - place);
      end++;
    }
    slots[head + place] = entry;
  }

  private void makeRoomAtEnd() {
    if (end == slots.length) {
      slots = Arrays.copyOfRange(slots, head, end + size() + 16);
      end -= head;
      head = 0;
    }
  }

  /** The entry must be one of these. */
  void remove(QueueEntry entry) {
    int place = placeOf(entry);
    if (place < size() / 2) {
      System.arraycopy(slots, head, slots, head + 1, place);
      slots[head++] = null;
    } else {
      System.arraycopy(slots, head + place + 1, slots, head + place, size() - place - 1);
      slots[--end] = null;
    }
  }

  /** Costs little where priorities have moved together, as they do with age. */
  void sortByPresentPriorities() {
    for (int slot = head; slot < end; slot++) {
      requireNonNull(slots[slot]).takePresentPriority();
    }
    sort();
  }

  /** Sorts entries that have already taken their present priorities. */
  void sort() {
    Arrays.sort(slots, head, end, QueueEntry::compareTo);
  }

  int size() {
    return end - head;
  }

  boolean contains(QueueEntry entry) {
    return slotOf(entry) >= 0;
  }

  @Nullable QueueEntry first() {
    return at(0);
  }

  @Nullable QueueEntry after(QueueEntry entry) {
    int slot = slotOf(entry);
    return at((slot >= 0 ? slot + 1 : -slot - 1) - head);
  }

  @Nullable QueueEntry at(int place) {
    cursor = head + place;
    return cursor < end ? slots[cursor] : null;
  }

  /** How many entries sort ahead of {@code entry}. */
  int placeOf(QueueEntry entry) {
    int slot = slotOf(entry);
    return (slot >= 0 ? slot : -slot - 1) - head;
  }

  private int slotOf(QueueEntry entry) {
    boolean isAtCursor = cursor < slots.length && entry.equals(slots[cursor]);
    return isAtCursor ? cursor : Arrays.binarySearch(slots, head, end, entry);
  }
}
