package ctldsim.runner;

import static ctldsim.runner.cli.Invoked.ctldsim;
import static org.assertj.core.api.Assertions.assertThat;

import ctldsim.nodesim.script.ShellWords;
import ctldsim.runner.cli.Invoked;
import ctldsim.runner.scenario.read.ScenarioFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class LessonsTest {
  private static final Pattern ENDING =
      Pattern.compile("(?s)Change and predict:.*\n +ctldsim (diff [^\n]*)\n\\z");

  @TestFactory
  Stream<DynamicTest> eachIsInTheIndexAndEndsWithAChangeThatMatters() throws IOException {
    String index = Files.readString(Path.of("../docs/course.md"));
    return ScenarioFiles.under(Path.of("../scenarios/lessons")).stream()
        .map(
            file ->
                DynamicTest.dynamicTest(
                    file.toString(),
                    () -> {
                      assertThat(index).contains("(" + file + ")");
                      Matcher ending = ENDING.matcher(Files.readString(file));
                      assertThat(ending.find()).isTrue();
                      Invoked diff =
                          ctldsim(
                              ShellWords.split(
                                      ending.group(1).replace("scenarios/", "../scenarios/"))
                                  .toArray());
                      assertThat(diff.stdout())
                          .as(diff.stderr())
                          .contains("The runs part at", " differs:");
                    }));
  }
}
