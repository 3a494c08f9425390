package ctldsim.runner;

import static org.assertj.core.api.Assertions.fail;

import ctldsim.runner.scenario.Scenario;
import ctldsim.runner.scenario.play.ScenarioRun;
import ctldsim.runner.scenario.read.HostFiles;
import ctldsim.runner.scenario.read.ScenarioFiles;
import ctldsim.runner.scenario.read.ScenarioReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * The scenarios that mutation testing plays, which the usual build has as tests of their own. Here
 * they are one test and are read once in a JVM, because playing one costs less than either.
 */
class MutationSuite {
  private static final Map<Path, Scenario> READ = new HashMap<>();
  private static final List<Path> FILES =
      new ArrayList<>(
          Stream.of(
                  "binding",
                  "gres",
                  "power",
                  "failures",
                  "hardware",
                  "devices",
                  "cloud",
                  "nodes",
                  "scheduling")
              .flatMap(folder -> ScenarioFiles.under(Path.of("../scenarios", folder)).stream())
              .toList());

  @Test
  void theScenariosPass() {
    for (Path file : List.copyOf(FILES)) {
      Scenario scenario = READ.computeIfAbsent(file, new ScenarioReader(HostFiles.ANYWHERE)::read);
      if (new ScenarioRun(scenario).play().outcome().countsAsFailed()) {
        // What has killed one mutant is likely to kill its neighbours.
        FILES.remove(file);
        FILES.add(0, file);
        fail("%s fails", file);
      }
    }
  }
}
