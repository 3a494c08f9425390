package ctldsim.runner.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Range;
import ctldsim.runner.scenario.read.HostFiles;
import ctldsim.runner.scenario.read.ScenarioReader;
import ctldsim.runner.scenario.read.StepFormat;
import ctldsim.runner.scenario.write.StepWriter;
import ctldsim.runner.scenario.yaml.SourceText;
import ctldsim.runner.scenario.yaml.YamlReader;
import ctldsim.runner.scenario.yaml.YamlText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StepWriterTest {
  /** A key that the reader gains and the writer lacks fails here, once a scenario uses it. */
  @Test
  void everyStepOfTheLibraryIsReadBackAsItWas() throws IOException {
    ScenarioReader reader = new ScenarioReader(HostFiles.ANYWHERE);
    List<ScenarioStep> steps;
    try (Stream<Path> files = Files.walk(Path.of("../scenarios"))) {
      steps =
          files
              .filter(file -> file.toString().endsWith(".yaml"))
              .flatMap(file -> reader.read(file, HostFiles.read(file)).steps().stream())
              .toList();
    }

    assertThat(steps).isNotEmpty();
    for (ScenarioStep step : steps) {
      Action again = read(write(step.action()));
      if (!again.equals(step.action())) {
        assertThat(again)
            .as("%s", step.location())
            .usingRecursiveComparison()
            .ignoringFields("content.file", "content.firstLine")
            .withEqualsForType(StepWriterTest::allowTheSameAmounts, Range.class)
            .isEqualTo(step.action());
      }
    }
  }

  @Test
  void defaultsAreLeftOut() {
    assertThat(write(read("{await: sinfo, user: root, exit: 0, after: 0s, within: 10m}")))
        .isEqualTo("await: sinfo\n");
  }

  @Test
  void onlyTheValueOfAnOptionIsQuoted() {
    String step = "run: sbatch --wrap='sleep 60'\n";

    assertThat(write(read(step))).isEqualTo(step);
  }

  /** No amount is negative, so the range that "0.0" stands for is written without a minimum. */
  private static boolean allowTheSameAmounts(Range<?> one, Range<?> other) {
    return one.upperEndpoint().equals(other.upperEndpoint())
        && Math.max(0, (Double) one.lowerEndpoint()) == Math.max(0, (Double) other.lowerEndpoint());
  }

  private static String write(Action action) {
    return YamlText.of(StepWriter.keysOf(action));
  }

  private static Action read(String text) {
    SourceText source = new SourceText("step.yaml", text);
    return StepFormat.read(YamlReader.read(source), source).action();
  }
}
