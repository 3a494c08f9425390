package ctldsim.runner.replay;

import java.util.Arrays;

/** The waits of some jobs, from which percentiles are read. Its memory has a bound. */
final class RankedWaits {
  /** Percentiles are exact up to 2^18 s, three days, and beyond that to 1 part in 131,000. */
  private static final int WAIT_BITS = 18;

  private static final int COUNT_BITS = 38;
  private static final long COUNT_MASK = (1L << COUNT_BITS) - 1;

  /** Sorting is dear, so equal waits are joined only once there are so many entries. */
  private static final int MOST_UNJOINED = 1 << 18;

  /** From the top bits down: how many bits a wait has lost, those that it keeps, and a count. */
  private long[] entries = new long[8];

  private int size;

  void add(long seconds) {
    long wait = Math.max(0, seconds);
    long dropped = Math.max(0, Long.SIZE - Long.numberOfLeadingZeros(wait) - WAIT_BITS);
    append((((dropped << WAIT_BITS) | (wait >> dropped)) << COUNT_BITS) | 1);
  }

  void addAll(RankedWaits other) {
    for (int place = 0; place < other.size; place++) {
      append(other.entries[place]);
    }
  }

  private void append(long entry) {
    if (size == entries.length) {
      if (size >= MOST_UNJOINED) {
        sortAndJoin();
      }
      entries = 2 * size > entries.length ? Arrays.copyOf(entries, 2 * entries.length) : entries;
    }
    entries[size++] = entry;
  }

  private void sortAndJoin() {
    Arrays.sort(entries, 0, size);
    int kept = 0;
    for (int place = 0; place < size; place++) {
      if (kept > 0 && entries[kept - 1] >> COUNT_BITS == entries[place] >> COUNT_BITS) {
        entries[kept - 1] += entries[place] & COUNT_MASK;
      } else {
        entries[kept++] = entries[place];
      }
    }
    size = kept;
  }

  /** The wait of each of these rising ranks, counted from 1; 0 where there are too few. */
  long[] at(long... ranks) {
    sortAndJoin();
    long[] waits = new long[ranks.length];
    long passed = 0;
    for (int place = 0, next = 0; place < size; place++) {
      passed += entries[place] & COUNT_MASK;
      for (; next < ranks.length && passed >= ranks[next]; next++) {
        long wait = entries[place] >> COUNT_BITS;
        waits[next] = (wait & ((1 << WAIT_BITS) - 1)) << (wait >> WAIT_BITS);
      }
    }
    return waits;
  }
}
