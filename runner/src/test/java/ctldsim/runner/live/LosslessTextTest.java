package ctldsim.runner.live;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.primitives.Bytes;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class LosslessTextTest {
  @Property
  void anyBytesComeBackEvenIfTheyAreCutAnywhere(@ForAll byte[] first, @ForAll byte[] second) {
    String text = LosslessText.decode(first) + LosslessText.decode(second);

    assertThat(LosslessText.encode(text)).isEqualTo(Bytes.concat(first, second));
  }

  @Test
  void utf8IsOrdinaryText() {
    String text = "Grüße \ud83d\udc00";

    assertThat(LosslessText.decode(text.getBytes(UTF_8))).isEqualTo(text);
    assertThat(LosslessText.encode(text)).isEqualTo(text.getBytes(UTF_8));
  }
}
