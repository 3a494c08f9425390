package ctldsim.runner.forecast;

import ctldsim.common.error.Notice;

/** Hears what a forecast has to say while it is made. */
public interface ForecastObserver {
  void notice(Notice notice);

  void progress(String stage, long done, long total);
}
