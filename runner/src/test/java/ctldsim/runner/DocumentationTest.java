package ctldsim.runner;

import static ctldsim.runner.cli.Invoked.ctldsim;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import ctldsim.nodesim.script.ShellWords;
import ctldsim.runner.cli.Invoked;
import ctldsim.runner.scenario.ExpectedText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs the examples of the README and the docs. A yaml block that begins with {@code # NAME.yaml}
 * is a file, which must pass unless a later command on the page names it. In a console block, each
 * {@code $ ./ctldsim} must write to stdout, and then to stderr, what follows it, with a scenario's
 * wildcards.
 */
class DocumentationTest {
  private static final Path ROOT = Path.of("..");
  private static final Pattern FILE =
      Pattern.compile("(?ms)^```yaml\n(# ([\\w-]+\\.yaml)\n.*?)^```");
  private static final Pattern CONSOLE = Pattern.compile("(?ms)^```console\n(.*?)^```");
  private static final Pattern COMMAND =
      Pattern.compile("(?m)^\\$ \\./ctldsim (.*)\n((?:(?!\\$ ).*\n)*)");

  @TempDir Path folder;

  @TestFactory
  List<DynamicTest> example() throws IOException {
    List<DynamicTest> tests = new ArrayList<>(examplesOf(ROOT.resolve("README.md")));
    try (Stream<Path> pages = Files.list(ROOT.resolve("docs"))) {
      for (Path page : pages.filter(file -> file.toString().endsWith(".md")).sorted().toList()) {
        tests.addAll(examplesOf(page));
      }
    }
    assertThat(tests).isNotEmpty();
    return tests;
  }

  private List<DynamicTest> examplesOf(Path page) throws IOException {
    String text = Files.readString(page);
    Path files = Files.createDirectory(folder.resolve(page.getFileName().toString()));
    List<DynamicTest> tests = new ArrayList<>();
    for (Matcher file = FILE.matcher(text); file.find(); ) {
      Path written = Files.writeString(files.resolve(file.group(2)), file.group(1));
      if (!Pattern.compile("\\$ .* " + Pattern.quote(file.group(2))).matcher(text).find()) {
        tests.add(
            dynamicTest(
                page + ": " + file.group(2),
                () ->
                    assertThat(ctldsim("run", written).stdout()).endsWith("1 passed, 0 failed\n")));
      }
    }
    for (Matcher block = CONSOLE.matcher(text); block.find(); ) {
      for (Matcher command = COMMAND.matcher(block.group(1)); command.find(); ) {
        String line = command.group(1);
        String shown = command.group(2);
        tests.add(dynamicTest(page + ": " + line, () -> check(line, shown, files)));
      }
    }
    return tests;
  }

  private static void check(String line, String shown, Path files) {
    Invoked run =
        ctldsim(ShellWords.split(line).stream().map(word -> located(word, files)).toArray());
    String actual = (run.stdout() + run.stderr()).replace(files + "/", "").replace(ROOT + "/", "");

    ExpectedText expected = ExpectedText.of(shown);
    assertThat(String.join("\n", expected.fittedTo(actual).lines()))
        .isEqualTo(String.join("\n", expected.lines()));
  }

  private static Object located(String word, Path files) {
    if (Files.exists(files.resolve(word))) {
      return files.resolve(word);
    }
    return Files.exists(ROOT.resolve(word)) ? ROOT.resolve(word) : word;
  }

  @Test
  void theJavaExampleIsTheOneThatIsBuiltAsAProjectOfItsOwn() throws IOException {
    String source =
        Files.readString(Path.of("src/it/api-user/src/test/java/example/ClusterTest.java"));

    assertThat(ROOT.resolve("docs/java-api.md"))
        .content()
        .contains(source.substring(source.indexOf("class ClusterTest")));
  }
}
