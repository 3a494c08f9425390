package ctldsim.runner;

import static ctldsim.runner.cli.Invoked.ctldsim;
import static org.assertj.core.api.Assertions.assertThat;

import ctldsim.runner.cli.Invoked;
import java.util.Locale;
import java.util.TimeZone;
import org.junit.jupiter.api.Test;

class DeterminismTest {
  @Test
  void theLocaleAndTheTimeZoneChangeNothing() {
    Object[] arguments = {"run", "-v", "../scenarios/examples"};
    Invoked usual = ctldsim(arguments);
    Locale locale = Locale.getDefault();
    TimeZone zone = TimeZone.getDefault();
    try {
      Locale.setDefault(Locale.forLanguageTag("tr-TR"));
      TimeZone.setDefault(TimeZone.getTimeZone("Pacific/Chatham"));

      assertThat(ctldsim(arguments)).isEqualTo(usual);
    } finally {
      Locale.setDefault(locale);
      TimeZone.setDefault(zone);
    }
    assertThat(usual.status()).isZero();
  }
}
