package ctldsim.runner;

import static org.assertj.core.api.Assertions.assertThat;

import ctldsim.runner.scenario.Scenario;
import ctldsim.runner.scenario.play.Performance;
import ctldsim.runner.scenario.read.HostFiles;
import ctldsim.runner.scenario.read.ScenarioFiles;
import ctldsim.runner.scenario.read.ScenarioReader;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The scenarios that mutation testing plays, which the usual build has as tests of their own. A
 * file is read once in a JVM, and a folder is one test, because a mutant costs less than either.
 */
class MutationSuite {
  private static final Map<Path, Scenario> READ = new HashMap<>();

  @ParameterizedTest
  @ValueSource(
      strings = {"binding", "gres", "power", "failures", "hardware", "devices", "cloud", "rules"})
  void theScenariosPass(String folder) {
    for (Path file : ScenarioFiles.under(Path.of("../scenarios", folder))) {
      Scenario scenario = READ.computeIfAbsent(file, new ScenarioReader(HostFiles.ANYWHERE)::read);
      assertThat(new Performance(scenario).play().outcome().countsAsFailed())
          .as("%s fails", file)
          .isFalse();
    }
  }
}
