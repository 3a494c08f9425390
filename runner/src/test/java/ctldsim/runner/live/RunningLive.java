package ctldsim.runner.live;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import ctldsim.runner.cli.Main;
import ctldsim.simulation.CommandResult;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

/** A real process of {@code ctldsim live}, whose command waits while a test calls the cluster. */
final class RunningLive implements AutoCloseable {
  static final Path PROJECT = Path.of("..").toAbsolutePath().normalize();
  static final Path SCRIPTS = Path.of("src/test/live").toAbsolutePath();
  static final String MINIMAL = PROJECT.resolve("conf/minimal").toString();
  static final String CLOUD = PROJECT.resolve("conf/cloud-gpu").toString();
  static final Duration PATIENCE = Duration.ofMinutes(3);

  /** Saves its variables for the test, and ends with its stdin. */
  private static final String WAITING =
      "env -0 >variables.new && mv variables.new variables && exec cat";

  /** A process whose output goes to files. */
  record Started(Process process, Path out, Path err) {
    CommandResult result() {
      await().atMost(PATIENCE).pollInterval(Duration.ofMillis(10)).until(() -> !process.isAlive());
      return new CommandResult(process.exitValue(), read(out), read(err));
    }

    void awaitStderr(String fragment) {
      eventually(() -> read(err).contains(fragment));
    }
  }

  final Path folder;
  final Started live;
  final Map<String, String> environment = new HashMap<>();

  /** Starts a cluster in {@code folder}, which is its TMPDIR too. */
  RunningLive(Path folder, String... options) {
    this.folder = folder;
    List<String> arguments = Lists.newArrayList(options);
    arguments.addAll(List.of("--", "sh", "-c", WAITING));
    live = start(ctldsim(folder, arguments));
    eventually(() -> Files.exists(folder.resolve("variables")) || !live.process().isAlive());
    assertThat(live.process().isAlive()).as(read(live.err())).isTrue();
    for (String variable : Splitter.on('\0').omitEmptyStrings().split(text("variables"))) {
      int sign = variable.indexOf('=');
      environment.put(variable.substring(0, sign), variable.substring(sign + 1));
    }
  }

  static List<String> java() {
    return List.of(
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "-XX:TieredStopAtLevel=1",
        "-XX:+UseSerialGC",
        "-XX:-UsePerfData",
        "-cp",
        System.getProperty("java.class.path"),
        Main.class.getName());
  }

  /** {@code ctldsim live} with these arguments, not yet started. */
  static ProcessBuilder ctldsim(Path folder, List<String> arguments) {
    // Perl undoes a test runner's ignoring of SIGINT, which no shell can.
    List<String> words = Lists.newArrayList(withCtrlC(java()));
    words.add("live");
    words.addAll(arguments);
    ProcessBuilder builder = new ProcessBuilder(words).directory(folder.toFile());
    builder.environment().put("TMPDIR", folder.toString());
    builder.environment().put("LC_ALL", "C.UTF-8");
    builder.environment().put("TZ", "Asia/Tokyo");
    return builder;
  }

  private static List<String> withCtrlC(List<String> command) {
    List<String> words = Lists.newArrayList("perl", "-e", "$SIG{INT} = 'DEFAULT'; exec @ARGV");
    words.addAll(command);
    return words;
  }

  static Started start(ProcessBuilder builder) {
    try {
      Path out = Files.createTempFile(builder.directory().toPath(), "stdout", "");
      Path err = Files.createTempFile(builder.directory().toPath(), "stderr", "");
      return new Started(
          builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start(), out, err);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  /**
   * Starts a shell script within the cluster. Its stdin stays open, and nothing is written to it.
   */
  Started begin(String script) {
    try {
      Path file = Files.writeString(Files.createTempFile(folder, "script", ""), script);
      ProcessBuilder builder = new ProcessBuilder(withCtrlC(List.of("sh", "-e", file.toString())));
      builder.environment().clear();
      builder.environment().putAll(environment);
      return start(builder.directory(folder.toFile()));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  CommandResult call(String script) {
    return begin(script).result();
  }

  /** The stdout of a script that must succeed. */
  @CanIgnoreReturnValue
  String run(String script) {
    CommandResult result = call(script);
    assertThat(result.exit()).as("%s gave %s", script, result).isZero();
    return result.stdout();
  }

  void signal(String name, Started target) {
    run("kill -s " + name + " " + target.process().pid());
  }

  String text(String name) {
    return read(folder.resolve(name));
  }

  /** Waits until a process has written its id into a file. */
  long processIdIn(String name) {
    eventually(() -> Files.exists(folder.resolve(name)) && text(name).endsWith("\n"));
    return Long.parseLong(text(name).strip());
  }

  /** A process that has ended counts as gone, even if nobody has waited for it yet. */
  boolean runs(long processId) {
    try {
      return !Files.readString(Path.of("/proc/" + processId, "stat")).contains(") Z");
    } catch (IOException gone) {
      return ProcessHandle.of(processId).isPresent();
    }
  }

  Path privateFolder() {
    return Path.of(environment.get(LiveFolder.MARK));
  }

  static void eventually(Callable<Boolean> condition) {
    await().atMost(PATIENCE).pollInterval(Duration.ofMillis(20)).until(condition);
  }

  static String read(Path file) {
    try {
      return new String(Files.readAllBytes(file), UTF_8);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  /** Ends the command, and so the cluster. */
  @CanIgnoreReturnValue
  CommandResult end() {
    try {
      live.process().getOutputStream().close();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    return live.result();
  }

  @Override
  public void close() {
    end();
  }
}
