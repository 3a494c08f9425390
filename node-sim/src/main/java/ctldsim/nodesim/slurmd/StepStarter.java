package ctldsim.nodesim.slurmd;

import ctldsim.common.message.NodeShare;
import ctldsim.common.process.RunningProcess;
import ctldsim.common.process.Signals;
import ctldsim.common.step.StepLaunch;
import ctldsim.common.step.StepListener;
import ctldsim.nodesim.event.StaleLaunchRejected;
import org.jspecify.annotations.Nullable;

/** Takes srun's launch to each of its nodes, and srun's signals to its tasks. */
final class StepStarter implements RunningProcess {
  private static final String STALE = "Invalid job credential";

  private final MachineEnvironment world;
  private final StepLaunch launch;
  private final StepListener listener;
  private @Nullable RunningStep step;
  private int fatalSignal;

  StepStarter(MachineEnvironment world, StepLaunch launch, StepListener listener) {
    this.world = world;
    this.launch = launch;
    this.listener = listener;
  }

  void start(@Nullable RunningJob job, Slurmds slurmds) {
    RunningStep running = job == null ? null : new RunningStep(job, launch, null, listener);
    step = running;
    for (int nodeId = 0; nodeId < launch.shares().size(); nodeId++) {
      String node = launch.shares().get(nodeId).node();
      Slurmd slurmd = slurmds.answering(node);
      JobShare share = slurmd == null || job == null ? null : shareOn(slurmd, job);
      if (slurmd == null) {
        listener.launchFailed(node, "Communication connection failure");
      } else if (running == null || share == null || share.isTerminating()) {
        slurmd.record(new StaleLaunchRejected(node, launch.run()));
        listener.launchFailed(node, STALE);
      } else {
        startAfterProlog(running, share, nodeId);
      }
    }
  }

  /** A node that came up after the job began learns of it from its first step. */
  private static @Nullable JobShare shareOn(Slurmd slurmd, RunningJob job) {
    for (NodeShare late : job.undelivered) {
      if (late.node().equals(slurmd.node)) {
        job.undelivered.remove(late);
        job.shares.add(new JobShare(job, slurmd, late));
        break;
      }
    }
    return slurmd.shareOf(job);
  }

  private void startAfterProlog(RunningStep running, JobShare share, int nodeId) {

    share.afterProlog(
        () -> {
          if (share.acceptsWork()) {
            running.startOn(share, nodeId);
            share.job.workStarted();
            if (fatalSignal != 0) {
              running.signal(fatalSignal, share::equals, /* children= */ true);
            }
            return;
          }

          listener.launchFailed(
              share.slurmd.node, share.prologFailed() ? StepListener.PROLOG_FAILED : STALE);
        });
  }

  @Override
  public void signal(int signal) {
    world
        .loop()
        .post(
            () -> {
              fatalSignal = Signals.isFatal(signal) ? signal : fatalSignal;
              if (step != null) {
                step.signal(signal, anywhere -> true, /* children= */ true);
              }
            });
  }
}
