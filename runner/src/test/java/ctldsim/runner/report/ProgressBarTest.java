package ctldsim.runner.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class ProgressBarTest {
  private long nanos;

  private String drawn(boolean onTerminal) {
    return Printer.capture(
        out -> {
          try (ProgressBar bar = new ProgressBar(out, onTerminal, () -> nanos)) {
            bar.show("early", 1, 10);
            nanos += Duration.ofSeconds(1).toNanos();
            bar.show("replaying", 5, 10);
            bar.show("too soon", 6, 10);
          }
        });
  }

  @Test
  void itAppearsOnlyInALongRunOnATerminalAndLeavesNothing() {
    assertThat(drawn(true))
        .isEqualTo("\r\033[Kreplaying [" + "#".repeat(15) + ".".repeat(15) + "] 50%\r\033[K");
    assertThat(drawn(false)).isEmpty();
  }
}
