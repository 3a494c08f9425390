package ctldsim.nodesim.slurmd;

import ctldsim.common.kernel.Scheduled;
import ctldsim.common.message.BatchWork;
import ctldsim.common.message.ControllerMessage;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.Signals;

/**
 * A batch job that has only a length and no script. A single timer plays it, which keeps a replay
 * fast.
 */
final class TimedBatch implements Batch {
  private final JobShare share;
  private final Scheduled end;

  TimedBatch(JobShare share, BatchWork.Timed work) {
    this.share = share;
    end = share.job.world.loop().after(work.seconds(), () -> Batch.report(share, work.status()));
  }

  @Override
  public void terminate(ControllerMessage.Terminate.Cause cause, int signal) {
    if (share.isTerminating()) {
      signal(signal, /* children= */ true);
    }
  }

  @Override
  public void signal(int signal, boolean children) {
    if (end.isPending() && Signals.isFatal(signal)) {
      end.cancel();
      Batch.report(share, ExitStatus.killedBy(signal));
    }
  }

  /** A timed batch has no script to give up on: its runtime is all that it ever had. */
  @Override
  public void fallBackOnRuntime() {}

  @Override
  public void lose() {
    end.cancel();
  }
}
