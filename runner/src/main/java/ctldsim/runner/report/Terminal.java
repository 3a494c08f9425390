package ctldsim.runner.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Strings;
import java.io.FileDescriptor;
import java.io.PrintWriter;

/** The two streams of a run: results go to {@code out}, and all else to {@code err}. */
public record Terminal(Printer out, Printer err) {
  /** The streams of this process, in UTF-8 whatever the locale. */
  public static Terminal ofProcess() {
    boolean coloured =
        Strings.isNullOrEmpty(System.getenv("NO_COLOR"))
            && !"dumb".equals(System.getenv("TERM"))
            && isInteractive();
    // Java can only ask about stdin and stdout together; the launcher tells of stderr.
    return new Terminal(
        printer(FileDescriptor.out, coloured),
        printer(FileDescriptor.err, coloured && Boolean.getBoolean("ctldsim.stderrIsTerminal")));
  }

  /** Whether both stdin and stdout are a terminal. */
  @SuppressWarnings(
      "SystemConsoleNull") // The launcher picks the console that is null off a terminal.
  public static boolean isInteractive() {
    return System.console() != null;
  }

  private static Printer printer(FileDescriptor descriptor, boolean coloured) {
    ProcessStream stream = new ProcessStream(descriptor);
    return new Printer(new PrintWriter(stream, false, UTF_8), coloured, stream::causeOfFailure);
  }

  public void flush() {
    out.flush();
    err.flush();
  }
}
