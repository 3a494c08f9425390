package ctldsim.runner.cli;

import static ctldsim.runner.cli.Invoked.ctldsim;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiffCommandTest {
  private static final String EXAMPLE = "../scenarios/examples/late-binding.yaml";

  @Test
  void theVersionsPartAtTheFirstRegistration() throws IOException {
    Invoked run = ctldsim("diff", "--json", EXAMPLE);
    JsonNode document = new ObjectMapper().readTree(run.stdout());
    assertThat(run.status()).isZero();
    assertThat(document.at("/differs").asBoolean()).isTrue();
    assertThat(document.at("/parting/time").asLong()).isEqualTo(94);
    assertThat(document.at("/parting/first/0").asText()).contains("(0 != 4)");
    assertThat(document.at("/first/failed_steps").size()).isEqualTo(1);
    assertThat(document.at("/jobs/0/first/state").asText()).isEqualTo("PENDING");
    assertThat(document.at("/jobs/0/second/state").asText()).isEqualTo("RUNNING");
    assertThat(document.at("/nodes/0/first/why").toString())
        .contains("takes that for a count of 0");
  }

  @Test
  void aSettingThatChangesNothingIsNoDifference() {
    Invoked run = ctldsim("diff", "--set", "KillWait=5", EXAMPLE);
    assertThat(run.stdout())
        .contains("as written against KillWait=5", "never part", "job 1 in both: RUNNING")
        .doesNotContain("differs");
    assertThat(run.status()).isZero();
  }

  @Test
  void aWrongSettingIsAMistake() {
    assertThat(ctldsim("diff", "--set", "ResumeTimeout=soon", EXAMPLE).status()).isEqualTo(2);
  }

  @Test
  void aVersionThatCannotStartIsADifference() {
    Invoked run = ctldsim("diff", "../scenarios/hardware/dmem-limits.yaml");
    assertThat(run.stdout()).contains("26.05  the story stops:", "26.05  does not exist");
    assertThat(run.status()).isZero();
  }

  @Test
  void aStoryThatIsWrongInBothIsAMistake(@TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("a.yaml"), "files: {slurm.conf: NodeName=n1}\nsteps:\n  - stop: n2\n");
    Invoked run = ctldsim("diff", file);
    assertThat(run.stderr()).contains("a.yaml:3: error: slurm.conf has no node n2");
    assertThat(run.status()).isEqualTo(2);
  }
}
