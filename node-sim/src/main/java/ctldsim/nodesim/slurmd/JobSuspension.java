package ctldsim.nodesim.slurmd;

import ctldsim.common.conf.ConfWord;
import ctldsim.common.kernel.Phase;
import ctldsim.common.kernel.Scheduled;
import ctldsim.common.process.Signals;
import org.jspecify.annotations.Nullable;

/**
 * Stops the processes of one run: SIGTSTP at once, and SIGSTOP after {@code suspend_grace_time}.
 */
final class JobSuspension {
  private final RunningJob job;

  /** The next signal, or the last one; null unless the run is suspended. */
  private @Nullable Scheduled signal;

  JobSuspension(RunningJob job) {
    this.job = job;
  }

  /** A script that has only just been launched gets as far as its first wait. */
  void begin() {
    if (signal == null) {
      signal = job.world.loop().at(job.world.loop().now(), Phase.SETTLE, this::askToStop);
    }
  }

  private void askToStop() {
    job.signalEverything(Signals.TERMINAL_STOP);
    long grace = job.world.config().get().slurm().number(ConfWord.SUSPEND_GRACE_TIME);
    signal = job.world.loop().after(grace, () -> job.signalEverything(Signals.STOP));
  }

  void end() {
    if (signal != null) {
      signal.cancel();
      signal = null;
      job.signalEverything(Signals.CONTINUE);
    }
  }

  /** Work that begins while its job is suspended, as after a Prolog, is stopped too. */
  void coverNewWork() {
    if (signal != null) {
      signal.cancel();
      signal = null;
      begin();
    }
  }
}
