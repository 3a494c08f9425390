package ctldsim.common.conf;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every key, word and plugin of Slurm's manuals is in a table, and so has a class. */
class ManualNamesTest {
  static Stream<List<String>> lines() {
    return Sites.rows("manual-26.05.3.txt", ' ');
  }

  @ParameterizedTest
  @MethodSource("lines")
  void eachNameIsKnown(List<String> line) {
    assertThat(line.stream().skip(1).filter(name -> !isKnown(line.get(0), name))).isEmpty();
  }

  private static boolean isKnown(String place, String name) {
    return switch (place) {
      case "global" -> ConfKey.named(name).isPresent();
      case "NodeName" -> LineKeys.NODE.find(name).isPresent();
      case "PartitionName" -> LineKeys.PARTITION.find(name).isPresent();
      case "gres.conf" -> LineKeys.GRES.find(name).isPresent();
      case "cgroup.conf" -> LineKeys.CGROUP.find(name).isPresent();
      case "Flags" ->
          Arrays.stream(GresFlag.values()).anyMatch(flag -> flag.word().spelling().equals(name));
      default -> isValueOf(ConfKey.named(place).orElseThrow(), name);
    };
  }

  private static boolean isValueOf(ConfKey key, String name) {
    return PluginKind.of(key)
        .map(kind -> kind.names().contains(name.replace(kind.prefix() + "/", "")))
        .orElseGet(() -> ParameterWords.of(key).orElseThrow().find(name).isPresent());
  }
}
