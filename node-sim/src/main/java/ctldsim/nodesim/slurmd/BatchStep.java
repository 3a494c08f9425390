package ctldsim.nodesim.slurmd;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.ImmutableIntArray;
import ctldsim.common.message.BatchLaunch;
import ctldsim.common.message.BatchWork;
import ctldsim.common.message.ControllerMessage;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.Output;
import ctldsim.common.step.GpuBinding;
import ctldsim.common.step.StepLaunch;
import ctldsim.common.step.TaskListener;

/** A batch script: a step of one task, which writes to files and reports to the controller. */
final class BatchStep implements Batch {
  private static final String SPOOLED_NAME = "slurm_script";

  private final JobShare share;
  private final RunningStep step;

  BatchStep(JobShare share, BatchLaunch launch, BatchWork.Script script) {
    this.share = share;
    RunningJob job = share.job;
    String node = share.slurmd.node;
    StepLaunch asStep =
        new StepLaunch(
            job.run,
            0,
            job.launch.user(),
            ImmutableList.<String>builder().add(SPOOLED_NAME).addAll(script.arguments()).build(),
            launch.environment(),
            ImmutableList.of(
                new StepLaunch.Share(
                    node, ImmutableIntArray.of(0), share.share.cpus(), share.share.gres())),
            GpuBinding.NONE,
            script.runtime());
    Output stdout = job.scripts.userFiles().open(launch.stdout(), launch.append());
    Output stderr = job.scripts.userFiles().open(launch.stderr(), launch.append());
    step = new RunningStep(job, asStep, script.text(), new Reporter(share, stdout, stderr));
    step.startOn(share, 0);
  }

  private record Reporter(JobShare share, Output stdout, Output stderr) implements TaskListener {
    @Override
    public Output stdout(int task, String node) {
      return stdout;
    }

    @Override
    public Output stderr(int task, String node) {
      return stderr;
    }

    @Override
    public void taskEnded(int task, String node, ExitStatus status) {
      Batch.report(share, status);
    }

    /** The controller ordered this kill itself, so it gets no report of the script's end. */
    @Override
    public void killed() {}

    /** A vanished machine reports nothing: the controller learns of it from missed pings. */
    @Override
    public void nodeLost(String node) {}
  }

  @Override
  public void terminate(ControllerMessage.Terminate.Cause cause, int signal) {
    step.terminate(cause, signal);
  }

  @Override
  public void signal(int signal, boolean children) {
    step.signal(signal, anywhere -> true, children);
  }

  @Override
  public void fallBackOnRuntime() {
    step.fallBackOnRuntime();
  }

  @Override
  public void lose() {
    step.lose(share);
  }
}
