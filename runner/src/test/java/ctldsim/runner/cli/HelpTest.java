package ctldsim.runner.cli;

import static ctldsim.runner.cli.Invoked.ctldsim;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HelpTest {
  @TempDir Path folder;

  @Test
  void eachHelpHasAnExample() {
    String help = ctldsim("--help").stdout();
    List<String> commands =
        Pattern.compile("(?m)^  ([a-z]+)  ")
            .matcher(help)
            .results()
            .map(name -> name.group(1))
            .toList();
    assertThat(commands).contains("run", "shell", "diff");
    for (String command : commands) {
      assertThat(ctldsim(command, "--help").stdout())
          .containsPattern("(?s)Examples?:.*ctldsim " + command);
    }
  }

  @Test
  void bashCompletesCommandsAndOptions() throws IOException, InterruptedException {
    String tries =
        "try() { COMP_WORDS=(ctldsim \"$@\"); COMP_CWORD=$#; COMP_LINE=\"${COMP_WORDS[*]}\"; _complete_ctldsim 2>/dev/null; echo \"${COMPREPLY[*]}\"; }; try sh; try diff --js";
    assertThat(sourcedBy("bash", tries)).isEqualTo("shell\n--json\n");
  }

  @Test
  void zshTakesTheSameScript() throws IOException, InterruptedException {
    assertThat(sourcedBy("zsh", "echo $_comps[ctldsim]")).contains("_complete_ctldsim");
  }

  private String sourcedBy(String shell, String commands) throws IOException, InterruptedException {
    assumeTrue(
        new ProcessBuilder("sh", "-c", "command -v " + shell).start().waitFor() == 0,
        shell + " is not installed");
    Files.writeString(folder.resolve("script"), ctldsim("completion").stdout());
    ProcessBuilder builder =
        new ProcessBuilder(shell, "-c", "source ./script; " + commands)
            .directory(folder.toFile())
            .redirectErrorStream(true);
    builder.environment().put("HOME", folder.toString());
    return new String(builder.start().getInputStream().readAllBytes(), UTF_8);
  }
}
