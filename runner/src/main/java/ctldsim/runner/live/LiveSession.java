package ctldsim.runner.live;

import static java.util.Objects.requireNonNull;

import ctldsim.common.error.InputException;
import ctldsim.common.process.ExitStatus;
import ctldsim.runner.report.Outputs;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Runs one command within a live cluster, and stops that however the command or the JVM ends. */
public final class LiveSession {
  /** A Ctrl-C has reached the command too, which gets so long to end by itself. */
  private static final Duration OWN_END = Duration.ofSeconds(1);

  /** After SIGTERM the command may still cancel its jobs for so long. */
  private static final Duration CLEAN_UP = Duration.ofSeconds(5);

  private final LiveCluster cluster;
  private final Runnable afterStop;
  private @Nullable Process command;
  private boolean stopped;

  /** {@code afterStop} runs once the cluster has stopped, if the command was started. */
  public LiveSession(LiveCluster cluster, Runnable afterStop) {
    this.cluster = cluster;
    this.afterStop = afterStop;
  }

  /** Gives the command's exit status. */
  public int run(List<String> words) throws InterruptedException {
    Outputs.atExit(this::endOnSignal);
    try {
      return start(words).waitFor();
    } finally {
      stop();
    }
  }

  private synchronized Process start(List<String> words) {
    if (stopped) {
      throw new InputException("the cluster was stopped before it started");
    }
    command = cluster.start(words);
    return command;
  }

  private synchronized void stop() {
    if (!stopped) {
      stopped = true;
      cluster.stop();
      if (command != null) {
        afterStop.run();
      }
    }
  }

  /** The status is the command's if that ends in its own way, and else the JVM's for the signal. */
  private synchronized void endOnSignal() {
    if (stopped) {
      return;
    }
    boolean endedItself = command != null && endCommand(command);
    try {
      stop();
    } catch (InputException unwritten) {
      cluster.complain(unwritten);
    }
    if (endedItself) {
      Runtime.getRuntime().halt(requireNonNull(command).exitValue());
    }
  }

  private static boolean endCommand(Process command) {
    try {
      if (command.waitFor(OWN_END.toMillis(), TimeUnit.MILLISECONDS)) {
        return true;
      }
      command.toHandle().destroy();
      return command.waitFor(CLEAN_UP.toMillis(), TimeUnit.MILLISECONDS)
          && command.exitValue() != ExitStatus.killedBy(ExitStatus.SIGTERM).shellCode();
    } catch (InterruptedException unexpected) {
      return false;
    }
  }
}
