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

  private SparseNodeSet(int[] places, long[] words) {
    this.places = places;
    this.words = words;
  }

  public static SparseNodeSet of(BitSet nodes) {
    long[] all = nodes.toLongArray();
    int first = Math.max(0, nodes.nextSetBit(0)) / Long.SIZE;
    int size = 0;
    for (int place = first; place < all.length; place++) {
      size += all[place] == 0 ? 0 : 1;
    }
    SparseNodeSet set = new SparseNodeSet(new int[size], new long[size]);
    for (int place = first, next = 0; next < size; place++) {
      if (all[place] != 0) {
        set.places[next] = place;
        set.words[next++] = all[place];
      }
    }
    return set;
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

  public boolean intersects(long[] set) {
    for (int index = 0; index < places.length && places[index] < set.length; index++) {
      if ((words[index] & set[places[index]]) != 0) {
        return true;
      }
    }
    return false;
  }
}
