package ctldsim.nodesim.fleet;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import ctldsim.common.kernel.Clock;
import ctldsim.common.random.Distribution;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * The draws for one boot of one node. Each depends on nothing but its subject, so the third boot of
 * a node meets the same fate under every setting that a sweep compares.
 */
record BootRandomness(long seed, String node, int boot) {
  long seconds(String subject, @Nullable Distribution distribution, long usual) {
    return distribution == null ? usual : distribution.drawWhole(random(subject), 0, Clock.NEVER);
  }

  boolean happens(String subject, @Nullable Double chance) {
    return chance != null && random(subject).nextDouble() < chance;
  }

  private Random random(String subject) {
    String key = seed + " " + node + " " + boot + " " + subject;
    return new Random(Hashing.farmHashFingerprint64().hashString(key, UTF_8).asLong());
  }
}
