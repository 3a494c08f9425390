package ctldsim.runner.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import ctldsim.runner.report.Terminal;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** {@code ctldsim snapshot-script}. */
@Command(
    description = "Print a shell script that saves a real cluster's configuration and state.",
    footer =
        "%nExample:%n  ctldsim snapshot-script > snapshot.sh%n  sh snapshot.sh site   # on a login node")
final class SnapshotScriptCommand implements Callable<Integer> {
  private final Terminal terminal;

  SnapshotScriptCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    String script =
        Resources.toString(
            Resources.getResource(SnapshotScriptCommand.class, "snapshot.sh"), UTF_8);
    terminal.out().raw().write(script.replace("\r\n", "\n"));
    return 0;
  }
}
