package ctldsim.runner.report;

import com.google.common.base.Strings;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/** One line on a terminal that shows how far a long run has come. A short run never shows it. */
public final class ProgressBar implements AutoCloseable {
  private static final long QUIET_NANOS = TimeUnit.MILLISECONDS.toNanos(700);
  private static final long REDRAW_NANOS = TimeUnit.MILLISECONDS.toNanos(100);
  private static final int WIDTH = 30;
  private static final String ERASE = "\r\033[K";

  private final Printer out;
  private final boolean enabled;
  private final LongSupplier nanos;
  private long nextDraw;
  private boolean shown;

  ProgressBar(Printer out, boolean enabled, LongSupplier nanos) {
    this.out = out;
    this.enabled = enabled;
    this.nanos = nanos;
    this.nextDraw = nanos.getAsLong() + QUIET_NANOS;
  }

  /** A bar on stderr, which draws nothing unless that is a terminal. */
  public static ProgressBar on(Terminal terminal) {
    boolean enabled =
        Boolean.getBoolean("ctldsim.stderrIsTerminal") && !"dumb".equals(System.getenv("TERM"));
    return new ProgressBar(terminal.err(), enabled, System::nanoTime);
  }

  /** With a {@code total} of 0, which is not known, only the stage is shown. */
  public void show(String stage, long done, long total) {
    if (!enabled || nanos.getAsLong() - nextDraw < 0) {
      return;
    }
    nextDraw = nanos.getAsLong() + REDRAW_NANOS;
    String line = stage;
    if (total > 0) {
      int percent = (int) (100 * Math.min(done, total) / total);
      line +=
          " ["
              + Strings.padEnd("#".repeat(percent * WIDTH / 100), WIDTH, '.')
              + "] "
              + percent
              + "%";
    }
    out.raw().write(ERASE + line);
    out.flush();
    shown = true;
  }

  /** Makes room for other output. The next {@link #show} draws it again. */
  public void erase() {
    if (shown) {
      out.raw().write(ERASE);
      out.flush();
      shown = false;
    }
  }

  @Override
  public void close() {
    erase();
  }
}
