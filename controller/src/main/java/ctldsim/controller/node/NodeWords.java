package ctldsim.controller.node;

import java.util.Arrays;
import java.util.BitSet;

/**
 * Sets of nodes as plain 64-bit words. Backfill counts and combines sets millions of times, and a
 * {@link BitSet} can do neither without a copy.
 */
public final class NodeWords {
  private NodeWords() {}

  /** {@code set}, with a word for every node of the table. */
  public static long[] of(BitSet set, NodeTable table) {
    long[] words = set.toLongArray();
    int length = lengthFor(table);
    return words.length == length ? words : Arrays.copyOf(words, length);
  }

  public static int lengthFor(NodeTable table) {
    return (table.indexLimit() + Long.SIZE - 1) / Long.SIZE;
  }

  /** Writes the nodes that are in both sets to {@code into}, and says how many they are. */
  public static int both(long[] first, long[] second, long[] into) {
    int count = 0;
    for (int place = 0; place < into.length; place++) {
      into[place] = first[place] & second[place];
      count += Long.bitCount(into[place]);
    }
    return count;
  }

  public static int countBoth(long[] first, long[] second) {
    int count = 0;
    for (int place = 0; place < first.length; place++) {
      count += Long.bitCount(first[place] & second[place]);
    }
    return count;
  }

  /** The index of the lowest node of {@code word}, which stands at {@code place} in its set. */
  public static int lowest(int place, long word) {
    return place * Long.SIZE + Long.numberOfTrailingZeros(word);
  }
}
