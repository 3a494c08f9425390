package ctldsim.runner.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.collect.ImmutableMap;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Drives the shell key by key, in the pseudo-terminal that util-linux's script gives it. */
class PseudoTerminalTest {
  private static final String JAVA =
      "\"$JAVA\" -XX:TieredStopAtLevel=1 ctldsim.runner.cli.Main shell ../conf/cloud-gpu";

  @TempDir Path folder;

  private int seen;

  @Test
  void itPromptsCompletesRecallsAndSurvives() throws IOException, InterruptedException {
    assumeTrue(
        start("script --version | grep -q util-linux").waitFor() == 0,
        "util-linux's script is not installed");
    Process shell = start("exec script -qefc 'stty cols 100 rows 30; exec " + JAVA + "' /dev/null");
    try {
      awaitOnScreen("[00:00:00] root# ");
      press(shell, "sbat\t--wrap 'echo hi!'\r", "Submitted batch job 1", "root# ");
      press(shell, "next\r", "job 1 is given gpu1", "[00:00:03] root# ");
      press(shell, "\033OA\r", "gpu1 is passed to ResumeProgram", "[00:00:04] root# ");
      press(shell, "half a line", "half a line");
      press(shell, "\003", "root# ");
      press(shell, "sqeue\r", "did you mean squeue?", "root# ");
      press(shell, "why j\t\t\r", "Job 1 is CONFIGURING", "root# ");
      press(shell, "\004");
      await().atMost(2, MINUTES).until(() -> !shell.isAlive());
      assertThat(shell.exitValue()).isZero();
      assertThat(folder.resolve("ctldsim/history")).content().contains("sbatch --wrap 'echo hi!'");
    } finally {
      shell.descendants().forEach(ProcessHandle::destroyForcibly);
      shell.destroyForcibly();
    }
  }

  @Test
  void offATerminalItReadsStdinAndLoadsNoJline() throws IOException, InterruptedException {
    Process shell =
        start("printf 'sqeue\\nsbatch --wrap true' | JAVA_TOOL_OPTIONS=-verbose:class " + JAVA);
    assertThat(shell.waitFor()).isZero();
    assertThat(screen()).contains("Submitted batch job 1").doesNotContain("root# ", " org.jline.");
  }

  private Process start(String command) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder("sh", "-c", command)
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve("screen").toFile());
    builder
        .environment()
        .putAll(
            ImmutableMap.of(
                "JAVA",
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "CLASSPATH",
                System.getProperty("java.class.path"),
                "TERM",
                "xterm",
                "SHELL",
                "/bin/sh",
                "XDG_STATE_HOME",
                folder.toString()));
    return builder.start();
  }

  private void press(Process shell, String keys, String... answers) throws IOException {
    shell.getOutputStream().write(keys.getBytes(UTF_8));
    shell.getOutputStream().flush();
    Arrays.stream(answers).forEach(this::awaitOnScreen);
  }

  private void awaitOnScreen(String text) {
    await()
        .atMost(2, MINUTES)
        .untilAsserted(() -> assertThat(screen().substring(seen)).contains(text));
    seen = screen().indexOf(text, seen) + text.length();
  }

  private String screen() {
    try {
      return new String(Files.readAllBytes(folder.resolve("screen")), UTF_8);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
