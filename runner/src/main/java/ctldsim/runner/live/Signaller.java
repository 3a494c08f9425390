package ctldsim.runner.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import ctldsim.common.process.Signals;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** Sends signals, which Java cannot, through one shell that is started at the first need. */
final class Signaller {
  private @Nullable Process shell;

  void toProcess(long processId, int signal) {
    order(kill(processId, signal));
  }

  void toGroup(long leaderId, int signal) {
    order(kill(-leaderId, signal));
  }

  /** A leader that has only just started may not have made its group yet. */
  void toNewGroup(long leaderId, int signal) {
    order(kill(-leaderId, signal) + " || " + kill(leaderId, signal));
  }

  private static String kill(long target, int signal) {
    return "kill -s " + Signals.name(signal) + " -- " + target;
  }

  private synchronized void order(String line) {
    try {
      if (shell == null || !shell.isAlive()) {
        shell =
            new ProcessBuilder(Posix.SHELL)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        // It must outlast the Ctrl-C after which it is needed.
        shell.getOutputStream().write("trap '' HUP INT QUIT TERM\n".getBytes(UTF_8));
      }
      shell.getOutputStream().write((line + "\n").getBytes(UTF_8));
      shell.getOutputStream().flush();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  /** Waits until every signal has been sent. */
  synchronized void close() throws IOException, InterruptedException {
    if (shell != null) {
      shell.getOutputStream().close();
      shell.waitFor();
      shell = null;
    }
  }
}
