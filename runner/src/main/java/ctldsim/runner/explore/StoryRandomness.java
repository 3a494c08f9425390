package ctldsim.runner.explore;

import com.google.common.hash.Hashing;
import com.google.common.primitives.Ints;
import java.util.List;
import java.util.Random;

/**
 * The random choices of one story. {@link Random} is specified to the bit, so a seed means one
 * story.
 */
final class StoryRandomness {
  private final Random random;

  StoryRandomness(long seed, long story) {
    this.random =
        new Random(Hashing.murmur3_128().newHasher().putLong(seed).putLong(story).hash().asLong());
  }

  /** From {@code least} to {@code most}, both included. */
  int between(int least, long most) {
    return least + random.nextInt(Ints.saturatedCast(most - least + 1));
  }

  boolean oneIn(int chances) {
    return random.nextInt(chances) == 0;
  }

  <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  /** One of the choices, and more likely an early one. */
  <T> T pickEarly(List<T> choices) {
    return choices.get(Math.min(random.nextInt(choices.size()), random.nextInt(choices.size())));
  }
}
