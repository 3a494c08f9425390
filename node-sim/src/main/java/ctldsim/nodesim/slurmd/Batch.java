package ctldsim.nodesim.slurmd;

import ctldsim.common.message.BatchLaunch;
import ctldsim.common.message.BatchWork;
import ctldsim.common.message.ControllerMessage;
import ctldsim.common.message.NodeMessage;
import ctldsim.common.process.ExitStatus;

/** A batch job's own work, on its first node. */
interface Batch {
  static Batch start(JobShare share, BatchLaunch launch) {
    return launch.work() instanceof BatchWork.Timed timed
        ? new TimedBatch(share, timed)
        : BatchStep.start(share, launch, (BatchWork.Script) launch.work());
  }

  static void report(JobShare share, ExitStatus status) {
    NodeMessage.Receipt from = share.slurmd.success;
    NodeMessage ended = new NodeMessage.BatchEnded(share.job.run, from.node(), from.boot(), status);
    share.slurmd.whenAwake(() -> share.job.world.send(ended));
  }

  /** Kills the batch work, if the job is being terminated on the node where that runs. */
  void terminate(ControllerMessage.Terminate.Cause cause, int signal);

  /** Signals the shell, and perhaps its {@code children}. */
  void signal(int signal, boolean children);

  void fallBackOnRuntime();

  /** Ends the work without a report, because its machine has vanished. */
  void lose();
}
