package ctldsim.runner.cli;

import static ctldsim.runner.cli.Invoked.ctldsim;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Element;

class RunCommandTest {
  private static final String FILES = "files: {slurm.conf: NodeName=n1, note: hello}\n";
  private static final String PASSES = "steps:\n  - run: cat note\n    stdout: hello\n";
  private static final String FAILS = "steps:\n  - run: cat note\n    stdout: goodbye # why\n";
  private static final String UNSUPPORTED = "steps:\n  - run: cat --show-tabs note\n";

  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), FILES + text);
  }

  private void writeOneOfEach() throws IOException {
    write("a.yaml", "steps: nonsense\n");
    write("b.yaml", FAILS);
    write("c.yml", PASSES);
    write("d.yaml", UNSUPPORTED);
    write("e.yaml", FAILS + "known_difference: not yet\n");
  }

  @Test
  void theHighestStatusWinsAndABadFileStopsNothing() throws IOException {
    writeOneOfEach();

    Invoked all = ctldsim("run", folder);

    assertThat(all.status()).isEqualTo(3);
    assertThat(all.stdout()).endsWith("\n1 passed, 3 failed, 1 skipped\n");
    assertThat(all.stderr())
        .contains("a.yaml:2: error: steps must be a list", "d.yaml:3: unsupported")
        .doesNotContain("\tat ");
    assertThat(
            Stream.of("a.yaml", "b.yaml", "c.yml", "e.yaml", "none.yaml")
                .map(name -> ctldsim("run", folder.resolve(name)).status()))
        .containsExactly(2, 1, 0, 0, 2);
  }

  @Test
  void jsonIsAllThatStdoutHolds() throws IOException {
    writeOneOfEach();

    String stdout = ctldsim("run", "--json", "-v", folder).stdout();

    JsonNode document = new ObjectMapper().readTree(stdout);
    assertThat(stdout).startsWith("{").endsWith("}\n");
    assertThat(document.findValuesAsText("outcome"))
        .containsExactly("invalid", "failed", "passed", "unsupported", "skipped");
    assertThat(document.get("failed").asInt()).isEqualTo(3);
    assertThat(document.at("/scenarios/1/line").asInt()).isEqualTo(3);
    assertThat(document.at("/scenarios/1/message").asText()).contains("- goodbye\n+ hello");
  }

  @Test
  void aUsersTextStaysText() throws Exception {
    write(
        "a.yaml",
        "name: \"</a> & \\e[2J\\0\"\nsteps:\n  - run: cat note\n    stdout: \"]]>\\e[1m\"\n");
    Path report = folder.resolve("new/report.xml");

    assertThat(ctldsim("run", "--junit", report, folder).stdout())
        .contains("\\x1b[2J")
        .doesNotContain("\033");

    Element suite =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(report.toFile())
            .getDocumentElement();
    Element test = (Element) suite.getElementsByTagName("testcase").item(0);
    assertThat(suite.getAttribute("failures")).isEqualTo("1");
    assertThat(test.getAttribute("name")).isEqualTo("</a> & \\x1b[2J\\x00");
    assertThat(test.getTextContent()).contains("- ]]>\\x1b[1m");
  }

  @Test
  void aKnownDifferenceFailsOnceItPasses() throws IOException {
    Invoked run = ctldsim("run", write("a.yaml", PASSES + "known_difference: not yet\n"));

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.stdout()).contains("remove its known_difference");
  }

  @Test
  void tagsSelectAndAMisspeltOneIsAnError() throws IOException {
    write("a.yaml", PASSES + "tags: [quick]\n");
    write("b.yaml", FAILS);

    assertThat(ctldsim("run", "--tag", "quick", folder).stdout())
        .endsWith("\n1 passed, 0 failed\n");
    Invoked misspelt = ctldsim("run", "--tag", "quik", folder);
    assertThat(misspelt.status()).isEqualTo(2);
    assertThat(misspelt.stderr()).contains("did you mean quick?");
  }

  @Test
  void updateRewritesAllButWhatWasRecorded() throws IOException {
    Path own = write("a.yaml", FAILS + "  - run: cat gone\n");
    Path recorded = write("b.yaml", FAILS + "recorded: Slurm 26.05.3\n");

    assertThat(ctldsim("run", "--update", folder).stdout()).endsWith("\n1 passed, 1 failed\n");
    assertThat(own).content().endsWith("stdout: hello # why\n  - run: cat gone\n    exit: 1\n");
    assertThat(recorded).content().contains("goodbye");
  }

  private Path onConf(String setting, String steps) throws IOException {
    Files.writeString(folder.resolve("slurm.conf"), "NodeName=n1\n" + setting + "\n");
    return Files.writeString(folder.resolve("a.yaml"), "conf: .\nsteps:\n" + steps);
  }

  @ParameterizedTest
  @CsvSource({
    "KillWait=10, 0",
    "SelectType=select/cons_res, 2",
    "CryptoType=crypto/munge, 2",
    "JobSubmitPlugins=lua, 3"
  })
  void strictFailsOnAnOutdatedOrUnmodelledSetting(String setting, int status) throws IOException {
    Path file = onConf(setting, "  - run: sinfo\n");

    assertThat(ctldsim("run", file).status()).isZero();
    Invoked strict = ctldsim("run", "--strict", "--json", file);
    assertThat(strict.status()).isEqualTo(status);
    assertThat(strict.stdout().contains("\"line\": 2")).isEqualTo(status != 0);
  }

  @Test
  void strictSeesASettingThatTheStoryWrites() throws IOException {
    String steps =
        """
          - write: slurm.conf
            text: "NodeName=n1\\nJobSubmitPlugins=lua"
          - run: scontrol reconfigure
        """;

    assertThat(ctldsim("run", "--strict", onConf("", steps)).status()).isEqualTo(3);
  }

  @Test
  void aPassingTestCaseCarriesItsWarnings() throws IOException {
    Path file = onConf("JobSubmitPlugins=lua", "  - run: sinfo\n");

    assertThat(ctldsim("run", "--junit", "/dev/stdout", file).stdout())
        .containsPattern("<system-err>.*slurm.conf:2: warning: JobSubmitPlugins.* not modelled");
  }

  @Test
  void updateLeavesAReadOnlyFileAlone() throws IOException {
    Path file = write("a.yaml", FAILS);
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("r--r--r--"));

    assertUsageError(ctldsim("run", "--update", file), "it is read-only");
    assertThat(file).content().contains("goodbye");
  }

  @Test
  void aWrongCommandLineIsStatusTwoWithACure() throws IOException {
    Path file = write("a.yaml", PASSES);

    assertUsageError(ctldsim("rum", file), "did you mean run?");
    assertUsageError(ctldsim("run", "--jsno", file), "did you mean --json?");
    assertUsageError(ctldsim("run", "--slurm", "25.05", file), "26.05, 26.11");
    assertUsageError(ctldsim("run", "--set", "KillWait", file), "KEY=VALUE");
    assertUsageError(ctldsim("run", "--set", "KilWait=5", file), "did you mean KillWait?");
    assertUsageError(ctldsim("run"), "ctldsim run --help");
    assertUsageError(ctldsim(), "ctldsim --help");
  }

  private static void assertUsageError(Invoked run, String cure) {
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.stderr()).contains(cure);
  }
}
