package ctldsim.controller.node;

import com.google.common.primitives.Ints;
import com.google.common.primitives.Longs;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Some nodes, as those 64-bit words of their set that are not zero. Work on it costs by their
 * number, not by the size of the cluster. A {@code long[]} here is a whole set in the form of
 * {@link BitSet#toLongArray}.
 */
public final class SparseNodeSet {
  /** In rising order. It may be longer than the words. */
  private final int[] places;

  private final long[] words;

  // Most jobs have one word, and backfill asks hundreds of them in a row whether they intersect.
  private final int firstPlace;
  private final long firstWord;
  private final boolean hasMore;

  private SparseNodeSet(int[] places, long[] words) {
    this.firstPlace = words.length == 0 ? 0 : places[0];
    this.firstWord = words.length == 0 ? 0 : words[0];
    this.hasMore = words.length > 1;
    this.places = places;
    this.words = words;
  }

  /** Gathers nodes in any order, and fastest in a rising one. */
  public static final class Builder {
    private int[] places = new int[8];
    private long[] words = new long[8];
    private int size;

    /** Adds the nodes from {@code first} up to {@code end}. */
    public void add(int first, int end) {
      for (int from = first, count; from < end; from += count) {
        count = Math.min(end - from, Long.SIZE - from % Long.SIZE);
        int index = indexOf(from / Long.SIZE);
        words[index] |= (-1L >>> (Long.SIZE - count)) << from;
      }
    }

    /** Inserts an empty word if there is none for {@code place} yet. */
    private int indexOf(int place) {
      int index = size;
      while (index > 0 && places[index - 1] >= place) {
        index--;
      }
      if (index == size || places[index] != place) {
        places = Ints.ensureCapacity(places, size + 1, 3 * size);
        words = Longs.ensureCapacity(words, size + 1, 3 * size);
        System.arraycopy(places, index, places, index + 1, size - index);
        System.arraycopy(words, index, words, index + 1, size - index);
        places[index] = place;
        words[index] = 0;
        size++;
      }
      return index;
    }

    /** The set takes over an array, so nothing may be added afterwards. */
    public SparseNodeSet build() {
      return new SparseNodeSet(places, Arrays.copyOf(words, size));
    }
  }

  public static SparseNodeSet of(long[] set) {
    return ofBoth(set, set);
  }

  /** The nodes that are in both sets, which are equally long. */
  public static SparseNodeSet ofBoth(long[] first, long[] second) {
    int[] places = new int[first.length];
    int size = 0;
    for (int place = 0; place < first.length; place++) {
      places[size] = place;
      // A branch here would be guessed wrong for every fourth word.
      size += Long.signum(first[place] & second[place]) & 1;
    }
    long[] words = new long[size];
    for (int index = 0; index < size; index++) {
      words[index] = first[places[index]] & second[places[index]];
    }
    return new SparseNodeSet(places, words);
  }

  /** The whole set, with so many words. */
  public long[] toWords(int length) {
    long[] set = new long[length];
    for (int index = 0; index < words.length; index++) {
      set[places[index]] = words[index];
    }
    return set;
  }

  public BitSet toBitSet() {
    return BitSet.valueOf(toWords(words.length == 0 ? 0 : places[words.length - 1] + 1));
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

  public boolean intersects(SparseNodeSet other) {
    int mine = 0;
    int theirs = 0;
    while (mine < words.length && theirs < other.words.length) {
      int order = Integer.compare(places[mine], other.places[theirs]);
      if (order == 0 && (words[mine] & other.words[theirs]) != 0) {
        return true;
      }
      mine += order <= 0 ? 1 : 0;
      theirs += order >= 0 ? 1 : 0;
    }
    return false;
  }

  /** {@code set} must have a word for each of these nodes. */
  public void removeFrom(long[] set) {
    for (int index = 0; index < words.length; index++) {
      set[places[index]] &= ~words[index];
    }
  }

  /** {@code set} must have a word for each of these nodes, and at least one. */
  public boolean intersects(long[] set) {
    return (firstWord & set[firstPlace]) != 0 || (hasMore && restIntersects(set));
  }

  private boolean restIntersects(long[] set) {
    for (int index = 1; index < words.length; index++) {
      if ((words[index] & set[places[index]]) != 0) {
        return true;
      }
    }
    return false;
  }
}
