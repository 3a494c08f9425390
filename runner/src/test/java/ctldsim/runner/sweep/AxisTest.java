package ctldsim.runner.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class AxisTest {
  @Test
  void aCommaCanBelongToAValue() {
    assertThat(Axis.parse("k=a\\,b, n[1,3],{median: 1m, p95: 2m},c=d").values())
        .containsExactly("a,b", "n[1,3]", "{median: 1m, p95: 2m}", "c=d");
  }
}
