package ctldsim.commands.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ctldsim.commands.getopt.Support;
import ctldsim.common.error.InputException;
import ctldsim.common.error.NotModelledException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class CommandManualTest {
  private static final Path PAGE = Path.of("../docs/slurm-commands.md");

  @Test
  void theManualIsWhatTheTablesSay() throws IOException {
    String generated = CommandManual.markdown();
    if (System.getProperty("update") != null) {
      Files.writeString(PAGE, generated);
    }
    assertThat(Files.readString(PAGE))
        .withFailMessage("%s is out of date: run this test with -Dupdate", PAGE)
        .isEqualTo(generated);
  }

  @Test
  void whatIsModelledIsExplained() {
    assertThat(
            Commands.names().stream()
                .flatMap(name -> Commands.build(name).manual().stream())
                .flatMap(table -> table.rows().stream())
                .filter(row -> row.support() == Support.MODELLED))
        .isNotEmpty()
        .allSatisfy(row -> assertThat(row.help()).as(row.name()).isNotBlank());
  }

  @Test
  void anotherOfSlurmsCommandsIsNotModelled() {
    assertThatThrownBy(() -> Commands.build("strigger")).isInstanceOf(NotModelledException.class);
  }

  @Test
  void aMisspeltCommandGetsAHint() {
    assertThatThrownBy(() -> Commands.build("sqeue"))
        .isInstanceOfSatisfying(
            InputException.class,
            wrong -> assertThat(wrong.hint()).contains("did you mean squeue?"));
  }
}
