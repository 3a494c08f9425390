package ctldsim.nodesim.script;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.primitives.Ints;
import ctldsim.common.kernel.Clock;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.Input;
import ctldsim.common.process.Invocation;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds out what a program is, and starts it. */
final class Launcher {
  private static final ImmutableSet<String> SHELLS =
      ImmutableSet.of("sh", "bash", "dash", "ksh", "zsh");
  private static final ImmutableSet<String> WRAPPERS = ImmutableSet.of("time", "nohup", "env");

  private Launcher() {}

  static boolean isShell(String name) {
    return SHELLS.contains(name);
  }

  /** Returns the process, or null if it took no time and {@code onExit} has already heard. */
  static @Nullable SimulatedProcess launch(Call call, Consumer<ExitStatus> onExit) {
    try {
      return launchKnown(call, onExit);
    } catch (Uninterpretable unknown) {
      call.group().meetUnknown(unknown.what());
      return new Sleep(call.group(), Clock.NEVER, onExit);
    }
  }

  private static @Nullable SimulatedProcess launchKnown(Call call, Consumer<ExitStatus> onExit) {
    String name = call.name();
    if (WRAPPERS.contains(name) && !call.arguments().isEmpty()) {
      return launchKnown(unwrap(call), onExit);
    }
    Optional<String> file =
        call.words().get(0).contains("/")
            ? call.setting().files().read(call.path(call.words().get(0)))
            : Optional.empty();
    if (file.isPresent()) {
      return shell(call, Parser.parseFile(file.get()), call.words(), onExit);
    }
    if (name.equals("sleep")) {
      return sleep(call, onExit);
    }
    if (name.equals("io-hang")) {
      return hang(call, onExit);
    }
    if (name.equals("mem-alloc")) {
      onExit.accept(allocateMemory(call));
      return null;
    }
    OptionalInt status = Utilities.run(call);
    if (status.isPresent()) {
      onExit.accept(ExitStatus.of(status.getAsInt()));
      return null;
    }
    if (isShell(name)) {
      return shellWithOptions(call, onExit);
    }
    if (call.setting().programs().offers(name)) {
      return slurmCommand(call, onExit);
    }
    // srun, unlike a shell, also looks in the working folder.
    String text =
        call.setting()
            .files()
            .read(call.path(name))
            .orElseThrow(() -> new Uninterpretable("the program " + name));
    return shell(call, Parser.parseFile(text), call.words(), onExit);
  }

  private static Call unwrap(Call call) {
    List<String> rest = call.arguments();
    Call assigned = call;
    while (!rest.isEmpty() && rest.get(0).indexOf('=') > 0) {
      assigned = assigned.assigning(rest.get(0));
      rest = rest.subList(1, rest.size());
    }
    if (!rest.isEmpty() && rest.get(0).startsWith("-")) {
      throw call.notUnderstood();
    }
    return assigned.withWords(rest.isEmpty() ? List.of("env") : rest);
  }

  private static @Nullable SimulatedProcess sleep(Call call, Consumer<ExitStatus> onExit) {
    long total = 0;
    String problem = call.arguments().isEmpty() ? "missing operand" : null;
    for (String word : call.arguments()) {
      OptionalLong seconds = Sleep.parse(word);
      total = Math.min(Clock.NEVER, total + seconds.orElse(0));
      problem = seconds.isEmpty() ? "invalid time interval '" + word + "'" : problem;
    }
    if (problem == null) {
      return new Sleep(call.group(), total, onExit);
    }
    int status = call.fail(problem);
    call.streams().error().line("Try 'sleep --help' for more information.");
    onExit.accept(ExitStatus.of(status));
    return null;
  }

  private static @Nullable SimulatedProcess hang(Call call, Consumer<ExitStatus> onExit) {
    OptionalLong seconds =
        call.arguments().size() == 1 ? Sleep.parse(call.arguments().get(0)) : OptionalLong.empty();
    if (seconds.isEmpty()) {
      onExit.accept(ExitStatus.of(call.fail("usage: io-hang SECONDS|infinity")));
      return null;
    }
    return new HungIo(call.group(), seconds.getAsLong(), onExit);
  }

  private static ExitStatus allocateMemory(Call call) {
    Integer mebibytes =
        call.arguments().size() == 1 ? Ints.tryParse(call.arguments().get(0)) : null;
    if (mebibytes == null || mebibytes < 0) {
      return ExitStatus.of(call.fail("usage: mem-alloc MIB"));
    }
    return call.setting().host().allocateMemory(mebibytes)
        ? ExitStatus.SUCCESS
        : ExitStatus.killedBy(ExitStatus.SIGKILL);
  }

  private static SimulatedProcess shellWithOptions(Call call, Consumer<ExitStatus> onExit) {
    List<String> options =
        call.arguments().stream().takeWhile(word -> word.startsWith("-")).toList();
    List<String> rest = call.arguments().subList(options.size(), call.arguments().size());
    String letters = options.stream().filter(word -> !word.startsWith("--")).collect(joining());
    if (rest.isEmpty()) {
      throw new Uninterpretable("an interactive shell");
    }
    String prelude = letters.contains("e") ? "set -e\n" : "";
    if (letters.contains("c")) {
      List<String> arguments =
          rest.size() > 1 ? rest.subList(1, rest.size()) : List.of(call.name());
      return shell(call, Parser.parse(prelude + rest.get(0)), arguments, onExit);
    }
    String text =
        call.setting()
            .files()
            .read(call.path(rest.get(0)))
            .orElseThrow(() -> new Uninterpretable("the script " + rest.get(0)));
    return shell(call, Parser.parse(prelude + text), rest, onExit);
  }

  private static ShellProcess shell(
      Call call, ScriptCommand script, List<String> arguments, Consumer<ExitStatus> onExit) {
    ProcessGroup group = call.group();
    ShellProcess shell =
        new ShellProcess(
            group, new Variables(call.environment(), arguments, group.nextProcessId()), onExit);
    shell.start(script, call.streams());
    return shell;
  }

  private static SlurmCommand slurmCommand(Call call, Consumer<ExitStatus> onExit) {
    ProcessGroup group = call.group();
    Invocation invocation =
        new Invocation(
            ImmutableList.<String>builder().add(call.name()).addAll(call.arguments()).build(),
            call.setting().user(),
            call.environment(),
            call.setting().files(),
            Input.of(call.streams().input()),
            group.metered(call.streams().out()),
            call.streams().error(),
            call.name().equals("srun") ? group.remainingRuntime() : call.setting().runtime());
    return new SlurmCommand(group, invocation, onExit);
  }
}
