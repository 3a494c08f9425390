package ctldsim.runner.replay;

import ctldsim.common.error.Notice;
import ctldsim.runner.workload.Workload;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Counts the jobs that a replay leaves out, and passes on what the reader of its trace says. */
final class TraceReading implements Workload.Listener {
  private final List<ReplayObserver> observers;
  private final Map<String, Long> skipped = new TreeMap<>();

  TraceReading(List<ReplayObserver> observers) {
    this.observers = observers;
  }

  Map<String, Long> skippedByCause() {
    return skipped;
  }

  @Override
  public void skipped(String cause, int jobs) {
    skipped.merge(cause, (long) jobs, Long::sum);
  }

  @Override
  public void notice(Notice notice) {
    observers.forEach(observer -> observer.notice(notice));
  }

  @Override
  public void read(long bytes, long size) {
    observers.forEach(observer -> observer.progress("reading", bytes, size));
  }
}
