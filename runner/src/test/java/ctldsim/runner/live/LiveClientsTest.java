package ctldsim.runner.live;

import static ctldsim.runner.live.RunningLive.CLOUD;
import static ctldsim.runner.live.RunningLive.MINIMAL;
import static ctldsim.runner.live.RunningLive.PROJECT;
import static ctldsim.runner.live.RunningLive.SCRIPTS;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import ctldsim.runner.live.RunningLive.Started;
import ctldsim.simulation.CommandResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Python programs against a live cluster, and the examples of docs/live.md. */
@DisabledOnOs(OS.WINDOWS)
class LiveClientsTest {
  /** Where .ci/run installs pytest, submitit and dask-jobqueue. */
  private static final Path CLIENTS = PROJECT.resolve("target/clients/bin");

  private static final String MANUAL = RunningLive.read(PROJECT.resolve("docs/live.md"));

  @TempDir Path folder;

  private String succeed(ProcessBuilder builder) {
    assumeTrue(
        Files.isExecutable(CLIENTS.resolve("pytest")),
        "pytest, submitit and dask-jobqueue are not installed; .ci/run does that");
    Map<String, String> environment = builder.environment();
    environment.put("PATH", CLIENTS + ":" + folder + ":" + environment.get("PATH"));
    environment.put("PYTHONPATH", SCRIPTS.toString());
    environment.put("PYTHONDONTWRITEBYTECODE", "1");
    environment.put("PYTEST_ADDOPTS", "-p no:cacheprovider");
    environment.put("HOME", folder.toString());
    Started started = RunningLive.start(builder);
    try {
      CommandResult result = started.result();
      assertThat(result.exit()).as("%s", result).isZero();
      return result.stdout();
    } finally {
      started.process().destroy();
    }
  }

  @ParameterizedTest
  @CsvSource({"test_submitit.py, 2 passed", "test_dask.py, 1 passed"})
  void aClientRunsUnchanged(String suite, String summary) {
    List<String> arguments =
        List.of(
            MINIMAL,
            "--execute",
            "--speed=3",
            "--set=AccountingStorageType=accounting_storage/slurmdbd",
            "--",
            "pytest",
            SCRIPTS.resolve(suite).toString());

    assertThat(succeed(RunningLive.ctldsim(folder, arguments))).contains(summary);
  }

  @Test
  void theManualShowsTheSuiteThatIsTested() {
    assertThat(MANUAL)
        .contains("```python\n" + RunningLive.read(SCRIPTS.resolve("test_cluster.py")) + "```");
  }

  @Test
  void theLastStepOfTheManualsJobPassesAndLeavesItsPage() throws IOException {
    Matcher step = Pattern.compile("- run: (ctldsim live .*)").matcher(MANUAL);
    assertThat(step.find()).isTrue();
    String java = RunningLive.java().stream().map(Posix::quoted).collect(joining(" "));
    Posix.writeProgram(folder.resolve("ctldsim"), "#!/bin/sh\nexec " + java + " \"$@\"\n");
    Files.createSymbolicLink(folder.resolve("slurm"), Path.of(CLOUD));
    Files.copy(
        SCRIPTS.resolve("test_cluster.py"),
        Files.createDirectory(folder.resolve("tests")).resolve("test_cluster.py"));

    String output =
        succeed(new ProcessBuilder("sh", "-c", "exec " + step.group(1)).directory(folder.toFile()));

    assertThat(output).contains("1 passed");
    assertThat(folder.resolve("cluster.html")).content(UTF_8).contains("gpu1");
  }
}
