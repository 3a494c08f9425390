package ctldsim.runner.cli;

import ctldsim.runner.report.Printer;
import ctldsim.runner.report.Terminal;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;

/** What one run of the command line gave. */
public record Invoked(int status, String stdout, String stderr) {
  /** Runs ctldsim in this JVM. */
  public static Invoked ctldsim(Object... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    Terminal terminal =
        new Terminal(
            new Printer(new PrintWriter(out), false), new Printer(new PrintWriter(err), false));
    int status =
        Main.run(terminal, Arrays.stream(arguments).map(Object::toString).toArray(String[]::new));
    return new Invoked(status, out.toString(), err.toString());
  }
}
