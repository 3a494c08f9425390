package ctldsim.runner.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RankedWaitsTest {
  /** The largest count is one at which equal waits are joined on the way. */
  @ParameterizedTest
  @ValueSource(ints = {1, 9, 1000, 600_000})
  void aRankHasTheWaitThatASortedListHasThere(int count) {
    long[] all = new Random(count).longs(count, 0, 100_000).toArray();
    RankedWaits waits = new RankedWaits();
    RankedWaits others = new RankedWaits();
    for (int place = 0; place < count; place++) {
      (place % 2 == 0 ? waits : others).add(all[place]);
    }
    waits.addAll(others);
    Arrays.sort(all);

    assertThat(waits.at(1, count / 2 + 1, count))
        .containsExactly(all[0], all[count / 2], all[count - 1]);
  }

  @Test
  void aWaitOfMoreThanThreeDaysLosesItsLastBits() {
    RankedWaits waits = new RankedWaits();
    waits.add(1_000_003);
    waits.add(262_143);

    assertThat(waits.at(1, 2)).containsExactly(262_143, 1_000_000);
  }

  @Test
  void aRankBeyondTheLastHasNoWait() {
    assertThat(new RankedWaits().at(0, 1)).containsExactly(0, 0);
  }
}
