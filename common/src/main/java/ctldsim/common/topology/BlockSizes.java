package ctldsim.common.topology;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.math.IntMath;
import java.util.List;

/**
 * The sizes of a block topology. A larger block is an aligned group of base blocks in file order.
 *
 * @param base the nodes of a base block
 * @param spans how many base blocks make a block of each size, from 1 upward
 * @param written the sizes as the file lists them; empty if it leaves them out
 */
public record BlockSizes(int base, ImmutableList<Integer> spans, ImmutableList<Integer> written) {
  public static final BlockSizes NONE = new BlockSizes(0, ImmutableList.of(), ImmutableList.of());
  private static final int WIDEST_SPAN = 1 << 15;

  /** Those of a file that lists none, and whose first block has so many nodes. */
  public static BlockSizes impliedBy(int base) {
    return new BlockSizes(base, ImmutableList.of(1, 2, 4, 8, 16), ImmutableList.of());
  }

  /** Whether {@code size} may follow {@code base}: it must be that times a power of two. */
  public static boolean allows(int base, int size) {
    return size > 0
        && size % base == 0
        && IntMath.isPowerOfTwo(size / base)
        && size / base <= WIDEST_SPAN;
  }

  public static BlockSizes of(List<Integer> sizes) {
    int base = sizes.get(0);
    return new BlockSizes(
        base,
        sizes.stream().map(size -> size / base).distinct().sorted().collect(toImmutableList()),
        ImmutableList.copyOf(sizes));
  }

  /**
   * The span of the smallest size that holds {@code nodes}; above the largest, {@code otherwise}.
   */
  public int spanHolding(int nodes, int otherwise) {
    for (int span : spans) {
      if ((long) span * base >= nodes) {
        return span;
      }
    }
    return otherwise;
  }

  /** The span of the largest size that is too small for {@code nodes}, or else 1. */
  public int spanBelow(int nodes) {
    for (int span : spans.reverse()) {
      if ((long) span * base < nodes) {
        return span;
      }
    }
    return 1;
  }
}
