package ctldsim.controller.power;

import static org.assertj.core.api.Assertions.assertThat;

import ctldsim.common.kernel.Clock;
import ctldsim.common.kernel.EventLoop;
import org.junit.jupiter.api.Test;

class RateLimitTest {
  private static final long SCAN_INTERVAL = 10;

  private final EventLoop loop = new EventLoop();

  private static int drain(RateLimit limit) {
    int taken = 0;
    while (taken < 1_000 && limit.tryToTake()) {
      taken++;
    }
    return taken;
  }

  @Test
  void beginsWithWhatOneScanIntervalBringsIn() {
    assertThat(drain(new RateLimit(loop, 300, SCAN_INTERVAL))).isEqualTo(50);
  }

  @Test
  void gainsTokensEvenlyAndSavesNoMoreThanItHolds() {
    RateLimit limit = new RateLimit(loop, 60, SCAN_INTERVAL);
    drain(limit);
    loop.runUntil(Clock.START + 3);
    assertThat(drain(limit)).isEqualTo(3);
    loop.runUntil(Clock.START + 3_600);
    assertThat(drain(limit)).isEqualTo(10);
  }

  @Test
  void aSlowRateStillHoldsOneToken() {
    RateLimit limit = new RateLimit(loop, 1, SCAN_INTERVAL);
    assertThat(drain(limit)).isEqualTo(1);
    loop.runUntil(Clock.START + 59);
    assertThat(limit.tryToTake()).isFalse();
    loop.runUntil(Clock.START + 60);
    assertThat(limit.tryToTake()).isTrue();
  }

  @Test
  void zeroIsNoLimit() {
    assertThat(drain(new RateLimit(loop, 0, SCAN_INTERVAL))).isEqualTo(1_000);
  }
}
