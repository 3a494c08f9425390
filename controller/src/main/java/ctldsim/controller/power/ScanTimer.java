package ctldsim.controller.power;

import ctldsim.common.conf.ConfWord;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.kernel.Clock;
import ctldsim.controller.core.PeriodicTask;
import ctldsim.controller.core.Timers;
import ctldsim.controller.state.Context;

/**
 * When the power scan runs: in the second after any change of a node, and otherwise a second more
 * than {@code power_save_interval} after the last scan. A change in the very second of a scan is
 * missed.
 */
final class ScanTimer {
  private final Clock clock;
  private final Timers.Alarm alarm;
  private final long period;
  private final long leastGap;
  private long lastScan;

  ScanTimer(Context context, long interval, Runnable scan) {
    this.clock = context.clock();
    this.period = interval + 1;
    this.leastGap = setting(context.conf(), ConfWord.POWER_SAVE_MIN_INTERVAL) + 1;
    this.lastScan = clock.now() + 1 - period;
    this.alarm =
        context
            .timers()
            .alarm(
                PeriodicTask.POWER_SCAN,
                () -> {
                  lastScan = clock.now();
                  scan.run();
                });
    alarm.set(clock.now());
  }

  /** Slurm keeps an interval in 16 bits, so a negative one wraps round. */
  static long setting(SlurmConf conf, ConfWord word) {
    return conf.number(word) & 0xffff;
  }

  void nodeChanged() {
    // The regular scans that were skipped, because nothing was due, still set the rhythm.
    long latest = lastScan + (clock.now() - lastScan) / period * period;
    alarm.set(latest == clock.now() ? latest + period : latest + leastGap);
  }

  /** Asks for the first regular scan from {@code time} on. */
  void scanFrom(long time) {
    alarm.setOnGrid(time, lastScan, period);
  }
}
