package ctldsim.nodesim.script;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import ctldsim.common.kernel.Clock;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.Output;
import ctldsim.common.process.Signals;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** One shell process: it runs commands until one has to wait, and goes on when that is over. */
final class ShellProcess extends SimulatedProcess {
  private final Variables variables;
  private final Map<String, ScriptCommand> functions = new HashMap<>();
  private final Map<Integer, String> traps = new HashMap<>();
  private final Deque<Integer> caught = new ArrayDeque<>();
  private final BackgroundJobs jobs = new BackgroundJobs();
  private Streams streams = new Streams("", Output.DISCARD, Output.DISCARD);
  private boolean exitsOnError;
  private @Nullable Runnable next;
  private boolean driving;
  private @Nullable SimulatedProcess replacement;

  ShellProcess(ProcessGroup group, Variables variables, Consumer<ExitStatus> onExit) {
    super(group, onExit);
    this.variables = variables;
  }

  void start(ScriptCommand command, Streams standard) {
    streams = standard;
    group.setting().loop().post(() -> proceed(() -> command.run(topFrame(), this::exit)));
  }

  /** Starts a copy of this shell on {@code command}. */
  ShellProcess fork(ScriptCommand command, Streams standard, Consumer<ExitStatus> onExit) {
    ShellProcess child = new ShellProcess(group, new Variables(variables), onExit);
    child.functions.putAll(functions);
    child.exitsOnError = exitsOnError;
    handOnIgnoredSignals(child);
    child.start(command, standard);
    return child;
  }

  /** Runs {@code step} once the stack has unwound, so that a long script needs no deep one. */
  void proceed(Runnable step) {
    next = step;
    if (driving || group.isStopped()) {
      return;
    }
    driving = true;
    while (next != null && !hasEnded()) {
      Runnable now = next;
      next = null;
      group.countStep(variables);
      try {
        now.run();
      } catch (Uninterpretable unknown) {
        group.meetUnknown(unknown.what());
        new Sleep(group, Clock.NEVER, status -> finish(topFrame(), status.shellCode(), this::exit));
      }
    }
    driving = false;
  }

  /** Takes the step that came due while the group was stopped. */
  void goOn() {
    if (next != null) {
      proceed(next);
    }
  }

  boolean traps(int signal) {
    return traps.containsKey(signal);
  }

  /** Ends a command: sets {@code $?}, runs the traps that are due, and obeys {@code set -e}. */
  void finish(Frame frame, int status, IntConsumer then) {
    proceed(
        () -> {
          variables.set("?", Integer.toString(status));
          if (!caught.isEmpty()) {
            runTrap(traps.get(caught.remove()), () -> finish(frame, status, then));
          } else if (status != 0 && exitsOnError && !frame.tested()) {
            exit(status);
          } else {
            then.accept(status);
          }
        });
  }

  void exit(int status) {
    variables.set("?", Integer.toString(status));
    runTrap(traps.remove(Signals.EXIT), () -> end(ExitStatus.of(status)));
  }

  private void runTrap(@Nullable String action, Runnable then) {
    if (action == null) {
      then.run();
    } else {
      Parser.parse(action).run(topFrame(), ignored -> then.run());
    }
  }

  /** Does {@code exec}: from here on the program stands for this shell. */
  void replaceWith(Call call) {
    replacement = launch(call, this::end);
  }

  /** Starts a program. The result is null if it took no time, and {@code onExit} has heard. */
  @CanIgnoreReturnValue
  @Nullable SimulatedProcess launch(Call call, Consumer<ExitStatus> onExit) {
    SimulatedProcess child = Launcher.launch(call, onExit);
    if (child != null) {
      handOnIgnoredSignals(child);
    }
    return child;
  }

  private void handOnIgnoredSignals(SimulatedProcess child) {
    traps.forEach(
        (signal, action) -> {
          if (action.isEmpty() && signal != Signals.EXIT && signal != ExitStatus.SIGKILL) {
            child.inheritIgnoring(signal);
          }
        });
  }

  @Override
  void inheritIgnoring(int signal) {
    trap(signal, "");
  }

  @Override
  boolean isReplaced() {
    return replacement != null;
  }

  @Override
  public void signal(int signal) {
    String action =
        signal == ExitStatus.SIGKILL || signal == Signals.STOP || signal == Signals.EXIT
            ? null
            : traps.get(signal);
    if (replacement != null) {
      replacement.signal(signal);
    } else if (action == null && Signals.isFatal(signal)) {
      end(ExitStatus.killedBy(signal));
    } else if (action != null && !action.isEmpty() && !caught.contains(signal)) {
      caught.add(signal);
      jobs.interruptWait(ExitStatus.killedBy(signal).shellCode());
    }
  }

  /** Sets what a signal does: nothing if {@code action} is empty, and the usual if it is null. */
  void trap(int signal, @Nullable String action) {
    traps.compute(signal, (unused, old) -> action);
  }

  void setExitsOnError(boolean exits) {
    exitsOnError = exits;
  }

  Variables variables() {
    return variables;
  }

  Map<String, ScriptCommand> functions() {
    return functions;
  }

  BackgroundJobs jobs() {
    return jobs;
  }

  private Frame topFrame() {
    return new Frame(this, streams, false, null, null);
  }
}
