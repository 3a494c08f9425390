package ctldsim.nodesim.machine;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ctldsim.common.error.NotModelledException;
import ctldsim.common.error.SourceLocation;
import java.util.List;
import org.junit.jupiter.api.Test;

class SlurmdOptionsTest {
  @Test
  void theTopologyOfADeclaredNodeIsNotModelled() {
    List<String> words = List.of("--conf", "Topology=default:rack1");

    assertThatThrownBy(() -> SlurmdOptions.parse(words, SourceLocation.of("site.yaml")))
        .isInstanceOf(NotModelledException.class)
        .hasMessageContainingAll("site.yaml", "slurmd --conf without -Z", "scontrol update");
  }
}
