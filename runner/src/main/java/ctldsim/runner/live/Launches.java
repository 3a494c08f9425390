package ctldsim.runner.live;

import com.google.common.collect.Lists;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import ctldsim.common.error.Notice;
import ctldsim.common.kernel.EventLoop;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.Input;
import ctldsim.common.process.Invocation;
import ctldsim.common.process.Output;
import ctldsim.common.process.ProgramCall;
import ctldsim.common.process.RunningGroup;
import ctldsim.common.process.User;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Starts the real tasks and programs, and brings their output and their ends into the simulation.
 */
final class Launches {
  // For how long a jump of the clock waits for a process that has just started.
  private static final Duration TIME_FOR_A_TASK = Duration.ofSeconds(2);
  private static final Duration TIME_FOR_A_PROGRAM = Duration.ofSeconds(10);

  /** How Slurm ends a job whose output file it cannot open. */
  private static final ExitStatus NOT_LAUNCHED = ExitStatus.killedBy(53);

  private final LiveFolder folder;
  private final LiveLoop loop;
  private final EventLoop events;
  private final StartedProcesses started;
  private final Consumer<Notice> notices;
  private long count;

  Launches(
      LiveFolder folder,
      LiveLoop loop,
      EventLoop events,
      StartedProcesses started,
      Consumer<Notice> notices) {
    this.folder = folder;
    this.loop = loop;
    this.events = events;
    this.started = started;
    this.notices = notices;
  }

  RunningGroup task(Invocation task, @Nullable String script, Consumer<ExitStatus> onExit) {
    String name = Long.toString(++count);
    try {
      List<String> words = new ArrayList<>(task.words());
      if (script != null) {
        Path spooled = makeSpool(name).resolve(words.get(0));
        Posix.writeProgram(spooled, script);
        words.set(0, spooled.toString());
      }
      Process process =
          builder(name, words, task.environment(), task.user(), task.folder())
              .redirectInput(task.stdin().equals(Input.EMPTY) ? nothing() : Redirect.PIPE)
              .redirectOutput(redirectTo(task.stdout()))
              .redirectError(redirectTo(task.stderr()))
              .start();
      List<OutputPump> pumps = connect(process, task);
      loop.holds().add(name, TIME_FOR_A_TASK);
      loop.holds().taskStarted();
      return watch(
          name,
          process,
          () -> finishTask(name, process, pumps),
          onExit.andThen(status -> loop.holds().taskEnded()));
    } catch (IOException failure) {
      return notLaunched(task.words().get(0), failure, onExit);
    }
  }

  /** A program's stderr is the cluster's own. What it starts may go on after it. */
  RunningGroup program(Path program, ProgramCall call, Consumer<ExitStatus> onExit) {
    String name = Long.toString(++count);
    try {
      Map<String, String> environment = StartedProcesses.inheritedEnvironment();
      environment.putAll(call.environment());
      for (Map.Entry<String, String> input : call.inputFiles().entrySet()) {
        Path file = makeSpool(name).resolve(input.getKey());
        environment.put(input.getKey(), Files.writeString(file, input.getValue()).toString());
      }
      List<String> words = Lists.newArrayList(program.toString());
      words.addAll(call.arguments());
      Process process =
          builder(name, words, environment, User.ROOT, ".")
              .redirectInput(nothing())
              .redirectOutput(Redirect.DISCARD)
              .redirectError(Redirect.INHERIT)
              .start();
      loop.holds().add(name, TIME_FOR_A_PROGRAM);
      return watch(name, process, () -> {}, onExit);
    } catch (IOException failure) {
      return notLaunched(program.toString(), failure, onExit);
    }
  }

  private Path makeSpool(String name) throws IOException {
    return Files.createDirectories(folder.spool().resolve(name));
  }

  private ProcessBuilder builder(
      String name, List<String> words, Map<String, String> variables, User user, String workDir)
      throws IOException {
    Map<String, String> environment = new LinkedHashMap<>(variables);
    folder.addVariablesTo(environment);
    environment.put(CallRequest.USER, user.name());
    environment.put(CallRequest.PROCESS, name);
    Path script = makeSpool(name).resolve("launch");
    Files.write(script, LosslessText.encode(LaunchScript.of(words, environment, workDir)));
    ProcessBuilder builder = new ProcessBuilder(LaunchScript.command(script));
    builder.environment().clear();
    return builder;
  }

  private static Redirect nothing() {
    return Redirect.from(new File("/dev/null"));
  }

  private static Redirect redirectTo(Output output) throws IOException {
    if (output instanceof RealFiles.RealFile file) {
      if (file.hasFailed()) {
        throw new IOException("its output file cannot be opened");
      }
      return Redirect.appendTo(file.place);
    }
    return Redirect.PIPE;
  }

  private List<OutputPump> connect(Process process, Invocation task) {
    Optional<Caller> srun =
        task.stdin() instanceof CommandCall call ? Optional.of(call.caller()) : Optional.empty();
    srun.ifPresent(
        caller -> Posix.background("task's input", () -> feed(process, caller.stdin()::copyTo)));
    if (task.stdin() instanceof Input.Text input && !input.equals(Input.EMPTY)) {
      Posix.background(
          "task's input",
          () -> feed(process, stdin -> stdin.write(LosslessText.encode(input.text()))));
    }
    List<OutputPump> pumps = new ArrayList<>();
    if (!(task.stdout() instanceof RealFiles.RealFile)) {
      pumps.add(pump(process.getInputStream(), task.stdout(), srun));
    }
    if (!(task.stderr() instanceof RealFiles.RealFile)) {
      pumps.add(pump(process.getErrorStream(), task.stderr(), srun));
    }
    return pumps;
  }

  private interface InputSource {
    void copyTo(OutputStream stdin) throws IOException;
  }

  private static void feed(Process process, InputSource source) {
    try (OutputStream stdin = process.getOutputStream()) {
      source.copyTo(stdin);
    } catch (IOException unread) {
      // A task need not read its input.
    }
  }

  private OutputPump pump(InputStream pipe, Output output, Optional<Caller> srun) {
    return new OutputPump(
        pipe,
        text -> {
          loop.act(() -> output.write(text));
          if (srun.isPresent()) {
            srun.get().awaitRoom();
          }
        });
  }

  /** As in Slurm, what a task leaves behind is killed. */
  private void finishTask(String name, Process process, List<OutputPump> pumps) {
    started.killGroup(process);
    pumps.forEach(OutputPump::drain);
    try {
      MoreFiles.deleteRecursively(
          folder.spool().resolve(name), RecursiveDeleteOption.ALLOW_INSECURE);
    } catch (IOException left) {
      // It goes with the cluster's folder.
    }
  }

  private RealProcess watch(
      String name, Process process, Runnable afterExit, Consumer<ExitStatus> onExit) {
    started.add(process);
    RealProcess real = new RealProcess(name, process, started.signaller(), loop.holds());
    Posix.background(
        "process " + name,
        () -> {
          process.onExit().join();
          afterExit.run();
          loop.post(() -> onExit.accept(real.end()));
        });
    return real;
  }

  private RunningGroup notLaunched(String what, IOException failure, Consumer<ExitStatus> onExit) {
    notices.accept(Notice.warning(null, what + " cannot be started: " + failure.getMessage()));
    events.post(() -> onExit.accept(NOT_LAUNCHED));
    return new RunningGroup() {
      @Override
      public void signal(int signal) {}

      @Override
      public void signalAll(int signal) {}
    };
  }
}
