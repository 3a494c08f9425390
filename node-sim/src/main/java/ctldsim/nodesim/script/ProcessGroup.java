package ctldsim.nodesim.script;

import com.google.common.annotations.VisibleForTesting;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import ctldsim.common.effort.Chore;
import ctldsim.common.error.InputException;
import ctldsim.common.kernel.Clock;
import ctldsim.common.kernel.EventLoop;
import ctldsim.common.kernel.Phase;
import ctldsim.common.kernel.Scheduled;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.Output;
import ctldsim.common.process.RunningGroup;
import ctldsim.common.process.Signals;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A script or a command, and every process that it starts. It ends when the first one does. */
public final class ProcessGroup implements RunningGroup {
  /** The process id of a script or a task. */
  public static final int FIRST_PROCESS_ID = 1000;

  private static final long MOST_EFFORT_IN_A_SECOND = 100_000_000;

  /** So many variables make a step cost twice as much, since commands and subshells copy them. */
  private static final int VARIABLES_FOR_A_STEP = 50;

  private final ProcessContext setting;

  private final Map<Integer, SimulatedProcess> members = new LinkedHashMap<>();
  private final ShellProcess leader;
  private int nextProcessId = FIRST_PROCESS_ID;
  private @Nullable Scheduled deadline;

  /** Tells of the first process's end, once that has come and until it is told. */
  private @Nullable Runnable report;

  /** When it started, and later by as long as it has been stopped. */
  private long start;

  private long stoppedSince = Clock.UNSET;

  private final long mostEffortInASecond;
  private long effortSecond;
  private long effort;

  /** What a group starts with, and who hears of its end. */
  public record Start(
      Map<String, String> environment,
      String input,
      Output stdout,
      Output stderr,
      Consumer<ExitStatus> onExit) {}

  @VisibleForTesting
  ProcessGroup(
      ProcessContext setting,
      ScriptCommand command,
      List<String> arguments,
      Start start,
      long mostEffortInASecond) {
    this.mostEffortInASecond = mostEffortInASecond;
    this.setting = setting;
    this.start = setting.loop().now();
    leader =
        new ShellProcess(
            this,
            new Variables(start.environment(), arguments, FIRST_PROCESS_ID),
            status -> {
              tidyUp();
              report = () -> start.onExit().accept(status);
              endIfEmpty();
            });
    leader.start(command, new Streams(start.input(), start.stdout(), start.stderr()));
  }

  /** Queues the start of a script, whose {@code arguments} begin with its own name. */
  public static ProcessGroup ofScript(
      ProcessContext setting, String text, List<String> arguments, Start start) {
    return new ProcessGroup(
        setting, Parser.parseFile(text), arguments, start, MOST_EFFORT_IN_A_SECOND);
  }

  /** Queues the start of the program that {@code words} name. */
  public static ProcessGroup ofCommand(ProcessContext setting, List<String> words, Start start) {
    ScriptCommand command = (frame, next) -> frame.shell().replaceWith(frame.call(words));
    return new ProcessGroup(setting, command, List.of("sh"), start, MOST_EFFORT_IN_A_SECOND);
  }

  /** Signals the first process alone. */
  @Override
  public void signal(int signal) {
    leader.signal(signal);
  }

  @Override
  public void signalAll(int signal) {
    List<SimulatedProcess> targets =
        members.values().stream().filter(member -> !member.isReplaced()).toList();
    targets.forEach(member -> member.signal(signal));
    if (signal == Signals.STOP || (signal == Signals.TERMINAL_STOP && !leader.traps(signal))) {
      stop();
    } else if (signal == Signals.CONTINUE && isStopped()) {
      goOn();
    }
  }

  /** While it is, no shell takes a step, and its runtime does not pass. */
  boolean isStopped() {
    return stoppedSince != Clock.UNSET;
  }

  private void stop() {
    if (!isStopped()) {
      stoppedSince = setting.loop().now();
      cancelDeadline();
    }
  }

  private void goOn() {
    start += setting.loop().now() - stoppedSince;
    stoppedSince = Clock.UNSET;
    if (deadline != null) {
      deadline = null;
      fallBackOnRuntime();
    }
    for (ShellProcess shell :
        ImmutableList.copyOf(Iterables.filter(members.values(), ShellProcess.class))) {
      setting.loop().post(shell::goOn);
    }
  }

  private void cancelDeadline() {
    if (deadline != null) {
      deadline.cancel();
    }
  }

  /** Gives up on following the script: the group succeeds once its given runtime has passed. */
  @Override
  public void fallBackOnRuntime() {
    if (deadline == null && !leader.hasEnded()) {
      deadline = setting.loop().after(remainingRuntime().orElse(Clock.NEVER), this::reachDeadline);
    }
  }

  /** The steps that a script started have the same runtime, and must end before it does. */
  private void reachDeadline() {
    if (members.values().stream().anyMatch(SlurmCommand.class::isInstance)) {
      EventLoop loop = setting.loop();
      deadline = loop.at(loop.now(), Phase.SETTLE, () -> leader.end(ExitStatus.SUCCESS));
    } else {
      leader.end(ExitStatus.SUCCESS);
    }
  }

  void meetUnknown(String what) {
    if (deadline == null) {
      fallBackOnRuntime();
      setting.onUnknown().accept(what);
    }
  }

  OptionalLong remainingRuntime() {
    OptionalLong runtime = setting.runtime();
    return runtime.isEmpty()
        ? runtime
        : OptionalLong.of(Math.max(0, start + runtime.getAsLong() - setting.loop().now()));
  }

  void countStep(Variables variables) {
    spend(Chore.SCRIPT_STEP, 1 + variables.size() / VARIABLES_FOR_A_STEP);
  }

  void countCharacters(long characters) {
    spend(Chore.SCRIPT_CHARACTER, characters);
  }

  /** Also sums the work of the present second, to stop a script that would never let time pass. */
  private void spend(Chore chore, long times) {
    setting.loop().effort().spend(chore, times);
    if (effortSecond != setting.loop().now()) {
      effortSecond = setting.loop().now();
      effort = 0;
    }
    effort += chore.units() * times;
    if (effort > mostEffortInASecond) {
      throw new InputException(
          null,
          "the script of "
              + setting.owner()
              + " loops without letting any time pass, or handles too much text in one second",
          "put a sleep into the loop");
    }
  }

  /** The same output, with what is written to it counted as work. */
  Output metered(Output output) {
    return text -> {
      countCharacters(text.length());
      output.write(text);
    };
  }

  ProcessContext setting() {
    return setting;
  }

  int nextProcessId() {
    return nextProcessId;
  }

  int join(SimulatedProcess process) {
    members.put(nextProcessId, process);
    return nextProcessId++;
  }

  void leave(SimulatedProcess process) {
    members.remove(process.id);
  }

  Optional<SimulatedProcess> member(int processId) {
    return Optional.ofNullable(members.get(processId));
  }

  /** A process that cannot be killed keeps its group from ending. */
  void endIfEmpty() {
    Runnable due = report;
    if (due != null && members.values().stream().noneMatch(HungIo.class::isInstance)) {
      report = null;
      due.run();
    }
  }

  private void tidyUp() {
    cancelDeadline();
    ImmutableList.copyOf(members.values()).forEach(SimulatedProcess::abandon);
  }
}
