package ctldsim.common.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ctldsim.common.kernel.Clock;
import java.nio.charset.Charset;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormatTest {
  @ParameterizedTest
  @CsvSource({
    "90, 1:30:00, 01:30:00",
    "1:01, 2:00, 00:02:00",
    "1:2:3, 1:03:00, 01:03:00",
    "2-3, 2-03:00:00, 2-03:00:00",
    "0-1:30, 1:30:00, 01:30:00",
    "0-25:61:00, 1-02:01:00, 1-02:01:00",
    "infinite, UNLIMITED, UNLIMITED"
  })
  void limitsRoundUpToMinutes(String written, String compact, String padded) {
    long seconds = SlurmTime.parseLimit(written).orElseThrow();
    assertThat(SlurmTime.compact(seconds)).isEqualTo(compact);
    assertThat(SlurmTime.padded(seconds)).isEqualTo(padded);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "1h", "1.5G", "4GiB", "1:2:3:4", "-5", "99999999999999999999"})
  void refusesWhatIsNoTimeAndNoAmount(String text) {
    assertThat(SlurmTime.parseLimit(text)).isEmpty();
    assertThat(Amounts.parseMemory(text)).isEmpty();
    assertThat(Amounts.parseCount(text)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "now+1hour, 2026-01-01T13:00:00", "now+90, 2026-01-01T12:01:30",
        "now-2days, 2025-12-30T12:00:00",
    "16:00, 2026-01-01T16:00:00", "9:30, 2026-01-02T09:30:00", "4:00pm, 2026-01-01T16:00:00",
    "tomorrow, 2026-01-02T00:00:00", "midnight, 2026-01-02T00:00:00",
        "teatime, 2026-01-01T16:00:00",
    "2026-03-04T05:06, 2026-03-04T05:06:00", "03/04/27, 2027-03-04T00:00:00",
        "0304, 2026-03-04T00:00:00"
  })
  void momentsAtNoon(String written, String moment) {
    assertThat(
            SlurmTime.moment(SlurmTime.parseMoment(written, Clock.START + 12 * 3600).orElseThrow()))
        .isEqualTo(moment);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "soon", "25:00", "2026-13-01", "now+1fortnight"})
  void refusesWhatIsNoMoment(String text) {
    assertThat(SlurmTime.parseMoment(text, Clock.START)).isEmpty();
  }

  @Test
  void reportsLookBack() {
    assertThat(SlurmTime.parsePastMoment("1:00", Clock.START + 7200)).hasValue(Clock.START + 3600);
    assertThat(SlurmTime.parsePastMoment("12/31", Clock.START)).hasValue(Clock.START - 86_400);
  }

  @Test
  void dateLine() {
    assertThat(SlurmTime.dateLine(Clock.START)).isEqualTo("Thu Jan 01 00:00:00 2026");
  }

  @ParameterizedTest
  @CsvSource({"4000, 4000M", "4096m, 4G", "1536, 1.50G", "1tb, 1T", "1025K, 2M", "0, 0"})
  void memory(String written, String shown) {
    assertThat(Amounts.memory(Amounts.parseMemory(written).orElseThrow())).isEqualTo(shown);
  }

  @Property(seed = "1", tries = 200)
  void whatIsPrintedIsReadBack(@ForAll @LongRange(max = 40_000_000) long number) {
    assertThat(SlurmTime.parseSeconds(SlurmTime.compact(number))).hasValue(number);
    assertThat(SlurmTime.parseSeconds(SlurmTime.padded(number))).hasValue(number);
    assertThat(SlurmTime.parseMoment(SlurmTime.moment(Clock.START + number), Clock.START))
        .hasValue(Clock.START + number);
    assertThat(Amounts.parseCount(Amounts.count(number * 512))).hasValue(number * 512);
  }

  @Test
  void everyEncodingGivesTheSameText() {
    String text = "# café\r\nKillWait=5";
    for (Charset charset : List.of(UTF_8, UTF_16LE, UTF_16BE)) {
      assertThat(UserText.decode(text.getBytes(charset))).isEqualTo(text);
      assertThat(UserText.decode(("\uFEFF" + text).getBytes(charset))).isEqualTo(text);
    }
    assertThat(UserText.decode(text.getBytes(ISO_8859_1))).isEqualTo(text);
  }
}
