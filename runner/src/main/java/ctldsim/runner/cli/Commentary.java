package ctldsim.runner.cli;

import ctldsim.common.error.Notice;
import ctldsim.runner.forecast.ForecastObserver;
import ctldsim.runner.replay.ReplayObserver;
import ctldsim.runner.report.Diagnostics;
import ctldsim.runner.report.ProgressBar;
import ctldsim.runner.report.Terminal;
import ctldsim.runner.sweep.SweepObserver;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Shows how far a long command has come, and each of its notices once. */
final class Commentary implements ReplayObserver, ForecastObserver, SweepObserver, AutoCloseable {
  private final Terminal terminal;
  private final ProgressBar bar;
  private final Map<String, Notice> said = new LinkedHashMap<>();

  Commentary(Terminal terminal) {
    this.terminal = terminal;
    this.bar = ProgressBar.on(terminal);
  }

  @Override
  public void notice(Notice notice) {
    if (said.putIfAbsent(notice.location() + notice.text(), notice) == null) {
      bar.erase();
      Diagnostics.print(terminal.err(), notice, "ctldsim");
      terminal.err().flush();
    }
  }

  /** The notices so far, for a page to repeat. */
  List<Notice> said() {
    return List.copyOf(said.values());
  }

  @Override
  public void progress(String stage, long done, long total) {
    bar.show(stage, done, total);
  }

  /** Takes the progress bar away. Notices can still follow. */
  @Override
  public void close() {
    bar.close();
  }
}
