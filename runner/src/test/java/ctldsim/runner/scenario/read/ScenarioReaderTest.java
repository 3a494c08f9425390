package ctldsim.runner.scenario.read;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.google.common.collect.Lists;
import ctldsim.common.error.InputException;
import ctldsim.common.random.Distribution;
import ctldsim.nodesim.machine.MachineDescription;
import ctldsim.runner.scenario.Action;
import ctldsim.runner.scenario.Scenario;
import ctldsim.runner.scenario.ScenarioStep;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ScenarioReaderTest {
  private static final String HEAD = "files:\n  slurm.conf: NodeName=n1\n";
  private static final String STEPS = HEAD + "steps:\n";
  private static final Path EXAMPLE = Path.of("../scenarios/examples/late-binding.yaml");

  private static Scenario read(String text) {
    return new ScenarioReader(HostFiles.ANYWHERE).read(Path.of("a.yaml"), text);
  }

  @Test
  void everyScalarIsText() {
    Scenario scenario =
        read(STEPS + "  - run: squeue\n    contains: [10:00, NO, 010, 26.10, null, ~]\n");

    assertThat(((Action.Run) scenario.steps().get(0).action()).result().fragments())
        .containsExactly("10:00", "NO", "010", "26.10", "null", "~");
  }

  @Test
  void anchorsAndMergesAreWrittenOut() {
    Scenario scenario =
        read(
            HEAD
                + "nodes:\n  a: &big {cores: 8, boot: &t 5s}\n  b: {<<: *big, cores: 2}\nsteps:\n  - advance: *t\n");

    MachineDescription merged = scenario.cluster().machines().byNode().get("b");
    assertThat(merged.cores()).isEqualTo(2);
    assertThat(merged.life().boot()).isEqualTo(Distribution.always(5));
    assertThat(scenario.steps().get(0).action()).isEqualTo(new Action.Advance(5));
  }

  static Stream<Arguments> mistakes() {
    return Stream.of(
        arguments("", 0, "the file is empty", ""),
        arguments("```yaml\n" + HEAD, 1, "not valid YAML", "Markdown fence"),
        arguments("name:\u00a0a\n" + HEAD, 1, "not valid YAML", "no-break space"),
        arguments(STEPS + "  - advance: 1h\u00a030m\n", 4, "not a duration", "no-break space"),
        arguments(HEAD, 1, "has no steps", "add steps"),
        arguments("steps: []\n", 1, "no slurm.conf", "under files"),
        arguments("NodeName=n1\nPartitionName=p\n", 1, "looks like a slurm.conf", "conf"),
        arguments(HEAD + "stepz: []\n", 3, "no key \"stepz\"", "did you mean steps?"),
        arguments(HEAD + "slurm: 26.10\n", 3, "\"26.10\" is not a modelled version", "26.11"),
        arguments(HEAD + "name: a\nname: b\n", 4, "given twice, first on line 3", ""),
        arguments(HEAD + "steps: []\n---\nname: b\n", 5, "second YAML document", "file of its own"),
        arguments(HEAD + "nodes:\n  n[2-1]: {}\n", 4, "2-1", ""),
        arguments(HEAD + "nodes:\n  n1: {gpus: {pci: 9a}}\n", 4, "not a PCI address", "0000:9a"),
        arguments(HEAD + "nodes:\n  n1: {boots: [boots: []]}\n", 4, "no key \"boots\"", "boot"),
        arguments(STEPS + "  - squeue\n", 4, "must be a mapping", "- run:"),
        arguments(STEPS + "  - awiat: squeue\n", 4, "no key \"awiat\"", "did you mean await?"),
        arguments(STEPS + "  - run: squeue\n    advance: 1s\n", 5, "both run and advance", "dash"),
        arguments(STEPS + "  - run: squeue\n    run: sinfo\n", 5, "given twice", "dash"),
        arguments(STEPS + "  - advance: 10:00\n", 4, "not a duration", "1h30m"),
        arguments(STEPS + "  - run: squeue | wc\n", 4, "no pipe", "quotes"),
        arguments(
            STEPS + "  - run: sbatch --wrap 'a #b'\n", 4, "never closed", "start of a comment"),
        arguments(STEPS + "  - await: {node: n[1-4]}\n", 4, "not valid YAML", "\"n[1-4]\""),
        arguments(STEPS + "  - await: {job: 1, nodes: a,b}\n", 4, "no key \"b\"", "comma"),
        arguments(STEPS + "  - await: {job: 1, state: RUNING}\n", 4, "a job's state", "RUNNING?"),
        arguments(STEPS + "  - await: {node: n1, lacks: [DRAINED]}\n", 4, "DRAINED", "DRAIN?"),
        arguments(STEPS + "  - await: {job: 1}\n    stdout: x\n", 5, "belongs to a command", ""),
        arguments(STEPS + "  - await: {job: 1}\n    after: 1h\n", 4, "within 10m", "longer within"),
        arguments(
            STEPS + "  - run: srun a\n    background: true\n    exit: 1\n", 6, "background", ""),
        arguments(STEPS + "  - run: squeue\n    stdout: a: b\n", 5, "not valid YAML", "colon"),
        arguments(STEPS + "  - run: squeue\n    stdout: [..] b\n", 5, "not valid YAML", "[..]"),
        arguments(
            STEPS + "  - run: squeue\n    stdout: |\n        ID\n      1234\n",
            7,
            "not valid YAML",
            "|2"),
        arguments(
            STEPS + "  - run: 'squeue\n  - say: hi\n", 4, "not valid YAML", "close the quote"),
        arguments(STEPS + "\t- run: squeue\n", 4, "not valid YAML", "tabs"),
        arguments(STEPS + "  - write: a.conf\n", 4, "needs the key text", ""),
        arguments(STEPS + "  - say: \0\n", 4, "control character U+0000", ""),
        arguments(STEPS + "  - say: *nothing\n", 4, "no anchor", "quotes"),
        arguments("name: " + "[".repeat(100) + "]".repeat(100), 1, "limit of 32 levels", ""),
        arguments("name: " + "x".repeat(300_000), 1, "limit of 200000 characters", ""),
        arguments(aliasBomb(), 6, "limit of 500000 values", ""));
  }

  private static String aliasBomb() {
    StringBuilder text = new StringBuilder("a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n");
    for (int level = 1; level < 12; level++) {
      String aliases = String.join(", ", Collections.nCopies(10, "*a" + (level - 1)));
      text.append("a" + level + ": &a" + level + " [" + aliases + "]\n");
    }
    return text.toString();
  }

  @ParameterizedTest(name = "{2}")
  @MethodSource("mistakes")
  void aMistakeHasItsLineCauseAndCure(String text, int line, String cause, String cure) {
    InputException problem = catchThrowableOfType(InputException.class, () -> read(text));

    assertThat(problem.problem()).contains(cause);
    assertThat(problem.location().orElseThrow().line()).isEqualTo(line);
    assertThat(problem.hint().orElse("")).contains(cure);
  }

  @Test
  void aDamagedFileIsReadOrRefusedWithItsName() throws IOException {
    String whole = Files.readString(EXAMPLE);
    String signs = " \n\t:-#[]{}&*!|>'\"%@,?<1x\u2028";
    Random random = new Random(1);
    int refused = 0;
    for (int round = 0; round < 500; round++) {
      StringBuilder text = new StringBuilder(whole);
      int place = random.nextInt(text.length());
      text.replace(
          place,
          place + random.nextInt(3),
          String.valueOf(signs.charAt(random.nextInt(signs.length()))));
      try {
        assertThat(read(text.toString()).file()).isEqualTo("a.yaml");
      } catch (InputException problem) {
        assertThat(problem.location().orElseThrow().file()).isEqualTo("a.yaml");
        refused++;
      }
    }
    assertThat(refused).isBetween(1, 499);
  }

  @Test
  void aFileFromWindowsReadsTheSame(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("a.yaml");
    Files.writeString(file, Files.readString(EXAMPLE).replace("\n", "\r\n"), UTF_16);
    ScenarioReader reader = new ScenarioReader(HostFiles.ANYWHERE);

    assertThat(Lists.transform(reader.read(file).steps(), ScenarioStep::action))
        .isEqualTo(Lists.transform(reader.read(EXAMPLE).steps(), ScenarioStep::action));
  }

  @Test
  void anErrorInInlineConfigurationPointsIntoTheScenario() {
    Scenario scenario =
        read("steps: []\nfiles:\n  slurm.conf: |\n    NodeName=n1\n    ResumeTimout=5\n");

    InputException problem =
        catchThrowableOfType(InputException.class, scenario.cluster()::readConfig);
    assertThat(problem.location().orElseThrow()).hasToString("a.yaml:5");
  }
}
