package ctldsim.runner.live;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.Input;
import ctldsim.common.process.Invocation;
import ctldsim.common.process.RunningProcess;
import ctldsim.common.process.Signals;
import ctldsim.common.process.User;
import ctldsim.runner.scenario.play.Outcome;
import ctldsim.runner.scenario.play.StoryLine;
import ctldsim.simulation.CommandLine;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One of Slurm's commands, called by a real process. It is the command's stdin as well. */
final class CommandCall implements Input {
  private static final int MOST_INPUT_BYTES = 32_000_000;

  private static final Pattern SUBSTITUTED_PROCESS =
      Pattern.compile("/(dev|proc/self)/fd/[1-9]\\d+");

  private final LiveParts parts;
  private final Caller caller;
  private final CallRequest request;
  private RunningProcess command = signal -> {};
  private LiveLoop.@Nullable Waiter blocked;
  private Transcript.@Nullable Command record;
  private long lastCtrlC;
  private Instant secondCtrlCUntil = Instant.MIN;
  private volatile boolean ended;

  CommandCall(LiveParts parts, Caller caller, CallRequest request) {
    this.parts = parts;
    this.caller = caller;
    this.request = request;
  }

  Caller caller() {
    return caller;
  }

  void start() {
    parts.loop().act(this::begin);
    caller.listen(
        signal -> {
          if (!ended) {
            parts.loop().act(() -> forward(signal));
          }
        });
  }

  /** srun's second for a second Ctrl-C is a real one, even if many simulated ones pass in it. */
  private void forward(int signal) {
    command.signal(signal);
    if (signal == Signals.INTERRUPT) {
      long now = parts.bounded().now();
      if (now - lastCtrlC > 1 && Instant.now().isBefore(secondCtrlCUntil)) {
        command.signal(signal);
      }
      lastCtrlC = now;
      secondCtrlCUntil = Instant.now().plusSeconds(1);
    }
  }

  private void begin() {
    User user = request.user().map(parts.simulation().users()::named).orElse(parts.owner());
    CommandLine line = new CommandLine(request.words(), user.name(), OptionalLong.empty());
    parts
        .story()
        .accept(
            new StoryLine(
                parts.bounded().elapsed(),
                StoryLine.Kind.COMMAND,
                user.name() + "$ " + line.text()));
    Invocation invocation =
        new Invocation(
            withPipedScript(),
            user,
            request.environment(),
            parts.host().files(),
            this,
            caller.stdout(),
            caller.stderr(),
            OptionalLong.empty());
    record = parts.transcript().command(invocation, request.isFromJob());
    blocked = parts.loop().block(request.process());
    parts.bounded().stepBegins();
    command = parts.simulation().start(record.watched(), this::end);
  }

  /** Only the caller can open the pipe of {@code sbatch <(...)}, so that becomes its stdin. */
  private ImmutableList<String> withPipedScript() {
    List<String> words = new ArrayList<>(request.words());
    int pipe = Iterables.indexOf(words, word -> SUBSTITUTED_PROCESS.matcher(word).matches());
    if (pipe > 0 && words.get(0).equals("sbatch")) {
      caller.takeStdinFrom(words.set(pipe, "/dev/stdin"));
    }
    return ImmutableList.copyOf(words);
  }

  private void end(ExitStatus status) {
    ended = true;
    parts.loop().unblock(blocked);
    requireNonNull(record).ended(status);
    caller.exit(status);
  }

  /** No time passes for the command while it waits for its caller. */
  @Override
  public void readAll(Consumer<String> onEnd) {
    parts.loop().unblock(blocked);
    Posix.background(
        "stdin", () -> readStdin().ifPresent(text -> parts.loop().post(() -> goOn(text, onEnd))));
  }

  private Optional<String> readStdin() {
    try {
      return Optional.of(LosslessText.decode(caller.stdin().readAll(MOST_INPUT_BYTES)));
    } catch (IOException failure) {
      caller.stderr().line(request.words().get(0) + ": error: " + failure.getMessage());
      caller.exit(ExitStatus.of(Outcome.INVALID.exitStatus()));
      return Optional.empty();
    }
  }

  private void goOn(String text, Consumer<String> onEnd) {
    if (!ended) {
      blocked = parts.loop().block(request.process());
      requireNonNull(record).readScript(text);
      onEnd.accept(text);
    }
  }
}
