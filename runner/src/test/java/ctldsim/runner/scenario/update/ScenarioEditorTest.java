package ctldsim.runner.scenario.update;

import static org.assertj.core.api.Assertions.assertThat;

import ctldsim.runner.scenario.Action;
import ctldsim.runner.scenario.ExpectedResult;
import ctldsim.runner.scenario.Scenario;
import ctldsim.runner.scenario.read.HostFiles;
import ctldsim.runner.scenario.read.ScenarioReader;
import ctldsim.runner.scenario.yaml.SourceText;
import ctldsim.simulation.CommandResult;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class ScenarioEditorTest {
  private static final String HEAD = "# \uD83D\uDE80\nfiles: {slurm.conf: NodeName=n1}\nsteps:\n";

  private static String corrected(String steps, int exit, String stdout) {
    SourceText source = new SourceText("a.yaml", HEAD + steps);
    return ScenarioEditor.correct(source, Map.of(0, new CommandResult(exit, stdout, "")))
        .substring(HEAD.length());
  }

  @Test
  void aLineBecomesABlockAndKeepsItsComment() {
    assertThat(
            corrected(
                "  - run: squeue\n    stdout: old  # why\n  # next\n  - say: hi\n",
                0,
                "  ID\n1234\n"))
        .isEqualTo(
            "  - run: squeue\n    stdout: |2 # why\n        ID\n      1234\n  # next\n  - say: hi\n");
  }

  @Test
  void aBlockKeepsItsWildcardsAndWhatFollows() {
    assertThat(
            corrected(
                "  - run: squeue\n    stdout: | # why\n      at [..]\n      old\n\n  - say: hi\n",
                0,
                "at 5\nnew\n"))
        .isEqualTo(
            "  - run: squeue\n    stdout: | # why\n      at [..]\n      new\n\n  - say: hi\n");
  }

  @Test
  void aStatusIsAddedOrChanged() {
    assertThat(corrected("  - run: squeue # why\r\n", 1, ""))
        .isEqualTo("  - run: squeue # why\r\n    exit: 1\r\n");
    assertThat(corrected("  - {run: squeue, exit: 2, stdout: a}\n", 1, "b,c"))
        .isEqualTo("  - {run: squeue, exit: 1, stdout: \"b,c\"}\n");
  }

  @Test
  void sharedTextIsLeftAlone() {
    String steps = "  - run: squeue\n    stdout: &same old\n  - run: sinfo\n    stdout: *same\n";

    assertThat(corrected(steps, 0, "new")).isEqualTo(steps);
  }

  @Property(tries = 300, seed = "1")
  void anyOutputIsExpectedAfterwards(
      @ForAll
          @StringLength(max = 8)
          @Chars({'a', ' ', '\n', '\t', ':', '#', '"', '\'', '\\', '-', '\u0085', '\u00e9'})
          String stdout) {
    for (String old : List.of(" old\n", "\n", " |\n      old\n", " 'old'")) {
      String edited = HEAD + corrected("  - run: squeue\n    stdout:" + old, 3, stdout);

      Scenario scenario = new ScenarioReader(HostFiles.ANYWHERE).read(Path.of("a.yaml"), edited);
      ExpectedResult expected = ((Action.Run) scenario.steps().get(0).action()).result();
      assertThat(expected.isMetBy(new CommandResult(3, stdout, ""))).as(edited).isTrue();
    }
  }
}
