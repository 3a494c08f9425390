package ctldsim.runner;

import ctldsim.runner.api.ScenarioTests;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class ScenarioLibraryTest {
  @TestFactory
  Stream<DynamicTest> scenario() {
    return ScenarioTests.in(Path.of("../scenarios"));
  }
}
