package ctldsim.commands;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import ctldsim.commands.getopt.UsageException;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.error.InputException;
import ctldsim.common.error.NotModelledException;
import ctldsim.common.journal.Actor;
import ctldsim.common.kernel.Scheduled;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.Invocation;
import ctldsim.common.process.Output;
import ctldsim.common.process.RunningProcess;
import ctldsim.common.process.SharedFiles;
import ctldsim.common.process.User;
import ctldsim.protocol.ClientMessage;
import ctldsim.protocol.Done;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.SlurmRequest;
import ctldsim.protocol.Slurmctld;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/**
 * One run of a command: a process that goes on from event to event until it exits. What its events
 * cause is put down to its user, and none of them runs once it has ended.
 */
public final class CommandRun implements RunningProcess {
  /** The refusal that a call ends in when the controller stays down. */
  public static final SlurmError UNREACHABLE =
      new SlurmError("Unable to contact slurm controller (connect failure)");

  /** CHLD, CONT, URG and WINCH, which a process ignores unless it has a handler. */
  private static final ImmutableSet<Integer> IGNORED_SIGNALS = ImmutableSet.of(17, 18, 23, 28);

  private final Cluster cluster;
  private final Invocation invocation;
  private final Consumer<ExitStatus> onExit;
  private final List<Runnable> cleanUps = new ArrayList<>();
  private final Set<Scheduled> timers = new LinkedHashSet<>();
  private IntConsumer signalHandler = this::dieOf;
  private boolean ended;

  public CommandRun(Cluster cluster, Invocation invocation, Consumer<ExitStatus> onExit) {
    this.cluster = cluster;
    this.invocation = invocation;
    this.onExit = onExit;
  }

  public Cluster cluster() {
    return cluster;
  }

  public Invocation invocation() {
    return invocation;
  }

  /** The command's name, without its folder. */
  public String name() {
    return baseName(invocation.words().get(0));
  }

  public static String baseName(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  public ImmutableList<String> arguments() {
    return invocation.words().subList(1, invocation.words().size());
  }

  public User user() {
    return invocation.user();
  }

  public ImmutableMap<String, String> environment() {
    return invocation.environment();
  }

  /** The absolute path that {@code name} means in the command's folder. */
  public String path(String name) {
    return SharedFiles.resolve(invocation.folder(), name);
  }

  public Optional<String> readFile(String name) {
    return invocation.files().read(path(name));
  }

  public Output openFile(String name, boolean append) {
    return invocation.files().open(path(name), append);
  }

  /** Goes on with the whole of standard input, once that has ended. */
  public void readStdin(Consumer<String> then) {
    invocation.stdin().readAll(text -> post(() -> then.accept(text)));
  }

  public long now() {
    return cluster.loop().now();
  }

  public Output stdout() {
    return invocation.stdout();
  }

  public Output stderr() {
    return invocation.stderr();
  }

  /** Prints "NAME: text" on stderr. */
  public void info(String text) {
    stderr().line(name() + ": " + text);
  }

  /** Prints "NAME: error: text" on stderr. */
  public void error(String text) {
    info("error: " + text);
  }

  public boolean hasEnded() {
    return ended;
  }

  public void exit(int code) {
    exit(ExitStatus.of(code));
  }

  /** Ends the run. Only the first call counts. */
  public void exit(ExitStatus status) {
    if (!ended) {
      ended = true;
      timers.forEach(Scheduled::cancel);
      cleanUps.forEach(Runnable::run);
      cluster.loop().post(() -> onExit.accept(status));
    }
  }

  /** Has {@code cleanUp} run when the run ends, however it ends. */
  public void atExit(Runnable cleanUp) {
    cleanUps.add(cleanUp);
  }

  /** Goes on with {@code action} in an event of this run, {@code seconds} from now. */
  @CanIgnoreReturnValue
  public Scheduled after(long seconds, Runnable action) {
    timers.removeIf(timer -> !timer.isPending());
    Scheduled timer = cluster.loop().after(seconds, () -> resume(action));
    timers.add(timer);
    return timer;
  }

  /** Goes on with {@code action} in this second. This is how a callback gets back into the run. */
  public void post(Runnable action) {
    after(0, action);
  }

  private void resume(Runnable action) {
    if (ended) {
      return;
    }
    try {
      cluster.journal().actAs(Actor.user(user().name()), action);
    } catch (CommandFailure failure) {
      failure.end(this);
    } catch (UsageException refused) {
      CommandFailure.plain(1, refused.report(name())).end(this);
    } catch (InputException | NotModelledException failure) {
      // This ends a story, but a live cluster goes on for its other callers.
      exit(cluster.liveHost().orElseThrow(() -> failure).reportFailure(invocation, failure));
    }
  }

  /** Replaces the usual effect of every signal but SIGKILL, which is to end the run. */
  public void onSignal(IntConsumer handler) {
    signalHandler = handler;
  }

  @Override
  public void signal(int signal) {
    post(
        () -> {
          if (signal == ExitStatus.SIGKILL) {
            dieOf(signal);
          } else {
            signalHandler.accept(signal);
          }
        });
  }

  private void dieOf(int signal) {
    if (!IGNORED_SIGNALS.contains(signal)) {
      exit(ExitStatus.killedBy(signal));
    }
  }

  /** Hands {@code listener} the controller's messages about a job, until the run ends. */
  public void subscribe(long jobId, Consumer<ClientMessage> listener) {
    atExit(cluster.subscribe(jobId, message -> resume(() -> listener.accept(message))));
  }

  /**
   * Runs {@code requests} once the controller can be reached: at once if it is up, and otherwise as
   * soon as it answers one of the tries that are made every second.
   *
   * @param onRefusal gets what a request throws, or {@link #UNREACHABLE} after MessageTimeout
   */
  public void connect(Consumer<Connection> requests, Consumer<SlurmRefusal> onRefusal) {
    long timeout = cluster.config().slurm().seconds(ConfKey.MESSAGE_TIMEOUT);
    tryUntil(now() + timeout, requests, onRefusal);
  }

  /**
   * Sends a request once, also from a run that has ended.
   *
   * @return whether the controller was up
   */
  @CanIgnoreReturnValue
  public boolean tell(SlurmRequest<Done> news) {
    Optional<Slurmctld> controller = cluster.slurmctld();
    controller.ifPresent(
        up -> cluster.journal().actAs(Actor.user(user().name()), () -> up.handle(user(), news)));
    return controller.isPresent();
  }

  private void tryUntil(
      long deadline, Consumer<Connection> requests, Consumer<SlurmRefusal> onRefusal) {
    Optional<Slurmctld> controller = cluster.slurmctld();
    if (controller.isPresent()) {
      try {
        requests.accept(new Connection(controller.get(), this));
      } catch (SlurmRefusal refusal) {
        onRefusal.accept(refusal);
      }
    } else if (now() < deadline) {
      after(1, () -> tryUntil(deadline, requests, onRefusal));
    } else {
      onRefusal.accept(new SlurmRefusal(UNREACHABLE));
    }
  }
}
