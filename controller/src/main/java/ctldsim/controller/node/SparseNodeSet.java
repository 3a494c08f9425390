package ctldsim.controller.node;

import java.util.BitSet;

/**
 * The nodes of one job, as those 64-bit words of a set of nodes that are not zero. Work on it costs
 * by the size of the job, not of the cluster. A {@code long[]} here is a whole set in the form of
 * {@link BitSet#toLongArray}.
 */
public final class SparseNodeSet {
  private final int[] places;
  private final long[] words;

  // Most jobs have one word, and backfill asks hundreds of them in a row whether they intersect.
  private final int firstPlace;
  private final long firstWord;
  private final boolean hasMore;

  private SparseNodeSet(int[] places, long[] words) {
    this.firstPlace = places[0];
    this.firstWord = words[0];
    this.hasMore = words.length > 1;
    this.places = places;
    this.words = words;
  }

  /** The set of the nodes at {@code indexes}, which rise and are at least one. */
  public static SparseNodeSet of(int[] indexes) {
    int size = 1;
    for (int next = 1; next < indexes.length; next++) {
      size += indexes[next] / Long.SIZE == indexes[next - 1] / Long.SIZE ? 0 : 1;
    }
    int[] places = new int[size];
    long[] words = new long[size];
    for (int next = 0, word = 0; next < indexes.length; next++) {
      word += next > 0 && indexes[next] / Long.SIZE != places[word] ? 1 : 0;
      places[word] = indexes[next] / Long.SIZE;
      words[word] |= 1L << indexes[next];
    }
    return new SparseNodeSet(places, words);
  }

  public int wordCount() {
    return words.length;
  }

  /** Where in a whole set its word number {@code index} belongs. */
  public int placeOf(int index) {
    return places[index];
  }

  public long word(int index) {
    return words[index];
  }

  /** {@code set} must have a word for each of these nodes. */
  public boolean intersects(long[] set) {
    return (firstWord & set[firstPlace]) != 0 || (hasMore && restIntersects(set));
  }

  private boolean restIntersects(long[] set) {
    for (int index = 1; index < places.length; index++) {
      if ((words[index] & set[places[index]]) != 0) {
        return true;
      }
    }
    return false;
  }
}
