package ctldsim.runner.sweep;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Lists;
import ctldsim.common.error.InputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The user's own sbatch and squeue, found on PATH: the only programs that ctldsim ever runs. */
final class RealSlurm {
  private static final Pattern JOB_ID = Pattern.compile("(?m)^\\s*(\\d+)(?:;\\S*)?\\s*$");

  private RealSlurm() {}

  /** Submits a script, and gives the id of its job. */
  static String submit(List<String> options, Path script) {
    List<String> command = Lists.newArrayList("sbatch");
    command.addAll(options);
    command.addAll(List.of("--parsable", script.toString()));
    String said = outputOf(command);
    return jobIdIn(said)
        .orElseThrow(() -> new InputException("sbatch gave no job id: " + said.strip()));
  }

  /** The id of a job of this name that has not ended, on any of the {@code clusters}. */
  static Optional<String> queued(String name, Optional<String> clusters) {
    List<String> command =
        Lists.newArrayList("squeue", "--all", "--noheader", "--name=" + name, "--format=%F");
    clusters.ifPresent(named -> command.add("--clusters=" + named));
    return jobIdIn(outputOf(command));
  }

  private static Optional<String> jobIdIn(String output) {
    return JOB_ID.matcher(output).results().map(found -> found.group(1)).findFirst();
  }

  private static String outputOf(List<String> command) {
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    // These would hide a job that is there, or show one that has ended.
    builder.environment().keySet().removeIf(name -> name.startsWith("SQUEUE_"));
    try {
      Process process = builder.start();
      process.getOutputStream().close();
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      if (process.onExit().join().exitValue() != 0) {
        throw new InputException(command.get(0) + " failed:\n" + output.strip());
      }
      return output;
    } catch (IOException failure) {
      throw new InputException(
          null,
          "--submit cannot run " + command.get(0),
          "run it where Slurm's commands are on PATH, or leave out --submit to use this machine");
    }
  }
}
