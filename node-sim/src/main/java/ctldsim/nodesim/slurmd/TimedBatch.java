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
  private final ExitStatus status;
  private Scheduled end;

  /** The seconds of work that are left while it is stopped; otherwise negative. */
  private long leftWhileStopped = -1;

  TimedBatch(JobShare share, BatchWork.Timed work) {
    this.share = share;
    this.status = work.status();
    this.end = workFor(work.seconds());
  }

  private Scheduled workFor(long seconds) {
    return share.job.world.loop().after(seconds, () -> Batch.report(share, status));
  }

  @Override
  public void terminate(ControllerMessage.Terminate.Cause cause, int signal) {
    if (share.isTerminating()) {
      signal(signal, /* children= */ true);
    }
  }

  @Override
  public void signal(int signal, boolean children) {
    boolean isStopped = leftWhileStopped >= 0;
    if ((end.isPending() || isStopped) && Signals.isFatal(signal)) {
      lose();
      Batch.report(share, ExitStatus.killedBy(signal));
    } else if (end.isPending() && Signals.stops(signal)) {
      leftWhileStopped = end.time() - share.job.world.loop().now();
      end.cancel();
    } else if (isStopped && signal == Signals.CONTINUE) {
      end = workFor(leftWhileStopped);
      leftWhileStopped = -1;
    }
  }

  /** A timed batch has no script to give up on: its runtime is all that it ever had. */
  @Override
  public void fallBackOnRuntime() {}

  @Override
  public void lose() {
    end.cancel();
    leftWhileStopped = -1;
  }
}
