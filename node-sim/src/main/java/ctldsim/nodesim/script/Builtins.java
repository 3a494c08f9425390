package ctldsim.nodesim.script;

import com.google.common.collect.Iterables;
import com.google.common.primitives.Ints;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.SharedFiles;
import ctldsim.common.process.Signals;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntConsumer;

/** The commands that change the shell itself. */
final class Builtins {
  private Builtins() {}

  /** Runs {@code call} and returns true, if it is a builtin. */
  static boolean run(Frame frame, Call call, IntConsumer done) {
    List<String> arguments = call.arguments();
    switch (call.words().get(0)) {
      case "exit" -> frame.shell().exit(status(frame, call));
      case "return" ->
          Objects.requireNonNullElse(frame.onReturn(), done).accept(status(frame, call));
      case "break", "continue" -> leaveRound(frame, call, done);
      case "wait" -> await(frame, call, done);
      case "eval" -> Parser.parse(String.join(" ", arguments)).run(frame, done);
      case "source", "." -> source(frame, call, done);
      case "exec" -> exec(frame, call);
      case "export", "local", "declare", "readonly" -> done.accept(declare(frame, call));
      case "unset" -> done.accept(unset(frame, call));
      case "set" -> done.accept(set(frame, call));
      case "shift" -> done.accept(shift(frame, call));
      case "trap" -> done.accept(trap(frame, arguments));
      case "kill" -> done.accept(kill(call));
      case "cd" -> done.accept(changeFolder(frame, call));
      default -> {
        return false;
      }
    }
    return true;
  }

  private static int number(Call call, String word) {
    Integer number = Ints.tryParse(word);
    if (number == null) {
      throw call.notUnderstood();
    }
    return number;
  }

  private static int status(Frame frame, Call call) {
    return call.arguments().isEmpty()
        ? frame.variables().lastStatus()
        : ExitStatus.of(number(call, call.arguments().get(0))).code();
  }

  private static void leaveRound(Frame frame, Call call, IntConsumer done) {
    Frame.Loop loop = frame.loop();
    if (!call.arguments().isEmpty()) {
      throw call.notUnderstood();
    } else if (loop == null) {
      done.accept(0);
    } else {
      frame.shell().proceed(call.name().equals("break") ? loop.onBreak() : loop.onContinue());
    }
  }

  private static void await(Frame frame, Call call, IntConsumer done) {
    if (!call.operands().equals(call.arguments())) {
      throw call.notUnderstood();
    }
    List<Integer> children = call.arguments().stream().map(word -> number(call, word)).toList();
    frame.shell().jobs().await(children, done);
  }

  /** Sourcing a file that the simulation lacks succeeds: it is taken for a site's set-up script. */
  private static void source(Frame frame, Call call, IntConsumer done) {
    String name = call.argument(0, "/dev/null");
    String text = call.setting().files().read(call.path(name)).orElse("");
    Parser.parse(text).run(frame.returningTo(done), done);
  }

  private static void exec(Frame frame, Call call) {
    if (call.arguments().isEmpty()) {
      throw new Uninterpretable("exec without a program");
    }
    frame.shell().replaceWith(call.withWords(call.arguments()));
  }

  private static int declare(Frame frame, Call call) {
    for (String word : call.operands()) {
      int equals = word.indexOf('=');
      String name = equals < 0 ? word : word.substring(0, equals);
      if (!Scanner.isName(name)) {
        return call.fail(name + ": bad variable name");
      }
      if (equals >= 0) {
        SimpleCommand.assign(word, frame.variables()::set);
      }
      if (call.name().equals("export") || call.arguments().contains("-x")) {
        frame.variables().export(name);
      }
    }
    return 0;
  }

  private static int unset(Frame frame, Call call) {
    call.operands().forEach(frame.variables()::unset);
    return 0;
  }

  private static int set(Frame frame, Call call) {
    List<String> arguments = call.arguments();
    for (int index = 0; index < arguments.size(); index++) {
      String word = arguments.get(index);
      if (word.equals("--")) {
        frame.variables().setPositional(arguments.subList(index + 1, arguments.size()));
        break;
      }
      boolean named = word.endsWith("o") && call.argument(index + 1, "").equals("errexit");
      if ((word.startsWith("-") || word.startsWith("+")) && (named || word.contains("e"))) {
        frame.shell().setExitsOnError(word.startsWith("-"));
      }
    }
    return 0;
  }

  private static int shift(Frame frame, Call call) {
    int count = number(call, call.argument(0, "1"));
    List<String> positional = frame.variables().positional();
    if (count < 0 || count > positional.size()) {
      return 1;
    }
    frame.variables().setPositional(positional.subList(count, positional.size()));
    return 0;
  }

  private static int trap(Frame frame, List<String> arguments) {
    for (String name : Iterables.skip(arguments, 1)) {
      String action = arguments.get(0).equals("-") ? null : arguments.get(0);
      Signals.parse(name).ifPresent(signal -> frame.shell().trap(signal, action));
    }
    return 0;
  }

  private static int kill(Call call) {
    List<String> words = call.arguments();
    String first = call.argument(0, "");
    int skipped = first.equals("-s") ? 2 : first.startsWith("-") ? 1 : 0;
    String name = skipped == 0 ? "TERM" : skipped == 1 ? first.substring(1) : call.argument(1, "");
    int signal = Signals.parse(name).orElseThrow(call::notUnderstood);
    int status = 0;
    for (String word : Iterables.skip(words, skipped)) {
      Optional<SimulatedProcess> process = call.group().member(number(call, word));
      if (process.isPresent()) {
        process.get().signal(signal);
      } else {
        status = call.fail("No such process");
      }
    }
    return status;
  }

  /** cd always succeeds, since the simulated file system has no folders. */
  private static int changeFolder(Frame frame, Call call) {
    String folder = call.operands().stream().findFirst().orElse(SharedFiles.WORKING_FOLDER);
    frame.variables().set("PWD", call.path(folder));
    return 0;
  }
}
