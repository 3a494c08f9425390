package ctldsim.controller.node;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SparseNodeSetTest {
  private static final int WORDS = 30;

  static LongStream seeds() {
    return LongStream.range(0, 40);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void itIsBuiltFromRangesInAnyOrder(long seed) {
    BitSet nodes = someNodes(new Random(seed));
    List<int[]> ranges = new ArrayList<>();
    for (int first = nodes.nextSetBit(0), end; first >= 0; first = nodes.nextSetBit(end)) {
      end = nodes.nextClearBit(first);
      ranges.add(new int[] {first, end});
    }
    Collections.shuffle(ranges, new Random(seed));
    SparseNodeSet.Builder builder = new SparseNodeSet.Builder();
    ranges.forEach(range -> builder.add(range[0], range[1]));
    SparseNodeSet set = builder.build();

    assertThat(set.toBitSet()).isEqualTo(nodes);
    assertThat(set.toWords(WORDS)).isEqualTo(wordsOf(nodes));
    assertThat(set.wordCount())
        .isEqualTo(Arrays.stream(wordsOf(nodes)).filter(word -> word != 0).count());
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void itCombinesAsABitSetDoes(long seed) {
    Random random = new Random(seed);
    BitSet first = someNodes(random);
    BitSet second = someNodes(random);
    SparseNodeSet set = SparseNodeSet.of(first.toLongArray());
    long[] rest = wordsOf(second);
    set.removeFrom(rest);

    assertThat(BitSet.valueOf(rest)).isEqualTo(NodeSets.without(second, first));
    assertThat(SparseNodeSet.ofBoth(wordsOf(first), wordsOf(second)).toBitSet())
        .isEqualTo(NodeSets.both(first, second));
    assertThat(set.intersects(wordsOf(second))).isEqualTo(first.intersects(second));
    assertThat(set.intersects(SparseNodeSet.of(wordsOf(second))))
        .isEqualTo(first.intersects(second));
  }

  /** Up to eleven ranges, and at times none. */
  private static BitSet someNodes(Random random) {
    BitSet nodes = new BitSet();
    for (int ranges = random.nextInt(12); ranges > 0; ranges--) {
      int first = random.nextInt(WORDS * Long.SIZE - 200);
      nodes.set(first, first + 1 + random.nextInt(random.nextBoolean() ? 3 : 200));
    }
    return nodes;
  }

  private static long[] wordsOf(BitSet nodes) {
    return Arrays.copyOf(nodes.toLongArray(), WORDS);
  }
}
