package ctldsim.runner.api;

import ctldsim.runner.scenario.play.Outcome;
import ctldsim.runner.scenario.read.ScenarioFiles;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.DynamicTest;

/** Makes JUnit 5 tests of scenario files. Only this class needs JUnit on the class path. */
public final class ScenarioTests {
  private ScenarioTests() {}

  /** A test for each scenario under {@code folder}, for a {@code @TestFactory} to return. */
  public static Stream<DynamicTest> in(Path folder) {
    return in(folder, Settings.DEFAULT);
  }

  /** The same under {@code settings}. A known difference is a skipped test. */
  public static Stream<DynamicTest> in(Path folder, Settings settings) {
    return Failures.translating(() -> ScenarioFiles.under(folder)).stream()
        .map(
            file ->
                DynamicTest.dynamicTest(
                    (file.equals(folder) ? file : folder.relativize(file)).toString(),
                    file.toUri(),
                    () -> check(ScenarioFile.load(file, settings).run())));
  }

  private static void check(ScenarioResult result) {
    Assumptions.assumeFalse(result.outcome().equals(Outcome.SKIPPED.word()), result.message());
    if (!result.passed()) {
      Assertions.fail(result.message());
    }
  }
}
