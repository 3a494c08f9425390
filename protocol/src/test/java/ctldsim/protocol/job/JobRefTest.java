package ctldsim.protocol.job;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.OptionalInt;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JobRefTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "7              | 7 | []           |   |",
        "7_*            | 7 | []           |   |",
        "7_3.batch      | 7 | [3]          |   | batch",
        "7_[5,1,3-4]    | 7 | [1, 3, 4, 5] |   |",
        "7+1.0          | 7 | []           | 1 | 0",
        "s00000000000E0 | 7 | []           |   |"
      })
  void readsEachForm(String text, long id, String tasks, Integer component, String step) {
    JobRef ref = JobRef.parse(text).orElseThrow();
    assertThat(ref.id()).isEqualTo(id);
    assertThat(ref.tasks()).hasToString(tasks);
    assertThat(ref.component())
        .isEqualTo(component == null ? OptionalInt.empty() : OptionalInt.of(component));
    assertThat(ref.step()).isEqualTo(step);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "0",
        "x",
        "7_",
        "7.",
        "7.x",
        "7_[3",
        "7_2+1",
        "s123",
        "s0000000000I00",
        "99999999999"
      })
  void refusesWhatIsMalformed(String text) {
    assertThat(JobRef.parse(text)).isEmpty();
  }
}
