package ctldsim.nodesim.slurmd;

import ctldsim.common.kernel.Scheduled;
import ctldsim.common.message.BatchWork;
import ctldsim.common.message.ControllerMessage;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.Signals;

/** Work known only by its length. It is one timer, so that a replay pays for no more. */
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

  /** It is known by nothing else from the start. */
  @Override
  public void fallBackOnRuntime() {}

  @Override
  public void lose() {
    end.cancel();
  }
}
