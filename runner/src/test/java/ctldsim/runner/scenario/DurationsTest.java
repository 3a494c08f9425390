package ctldsim.runner.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ctldsim.common.error.InputException;
import ctldsim.common.format.Durations;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DurationsTest {
  @ParameterizedTest
  @CsvSource({
    "45s,45",
    "10m,600",
    "1h30m,5400",
    "1h 30m,5400",
    "2d,172800",
    "010,10",
    "1.5m,90",
    "0.2s,1",
    "0,0"
  })
  void readsAndWrites(String text, long seconds) {
    assertThat(Durations.parse(text)).isEqualTo(seconds);
    assertThat(Durations.parse(Durations.format(seconds))).isEqualTo(seconds);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "10:00", "-1s", "5ms", "1w", "m", "999999999999d"})
  void refuses(String text) {
    assertThatThrownBy(() -> Durations.parse(text)).isInstanceOf(InputException.class);
  }
}
