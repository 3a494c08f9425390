package ctldsim.nodesim.slurmd;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.ImmutableIntArray;
import ctldsim.common.message.BatchLaunch;
import ctldsim.common.message.BatchWork;
import ctldsim.common.message.ControllerMessage;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.Input;
import ctldsim.common.process.Output;
import ctldsim.common.process.SharedFiles;
import ctldsim.common.step.GpuBinding;
import ctldsim.common.step.StepLaunch;
import ctldsim.common.step.TaskListener;
import java.util.Optional;

/** A batch script: a step of one task, which writes to files and reports to the controller. */
final class BatchStep implements Batch {
  private static final String SPOOLED_NAME = "slurm_script";

  /** Slurm ends a script whose files it cannot open with this signal. */
  private static final BatchWork.Timed FAILED_LAUNCH =
      new BatchWork.Timed(0, ExitStatus.killedBy(53));

  private final JobShare share;
  private final RunningStep step;

  /** A job whose {@code --input} is missing fails at once, and its script is not run. */
  static Batch start(JobShare share, BatchLaunch launch, BatchWork.Script script) {
    String path = launch.stdin();
    Optional<String> input =
        path == null || path.equals("/dev/null")
            ? Optional.of("")
            : share.job.scripts.userFiles().read(path);
    return input.isPresent()
        ? new BatchStep(share, launch, script, Input.of(input.get()))
        : new TimedBatch(share, FAILED_LAUNCH);
  }

  private BatchStep(JobShare share, BatchLaunch launch, BatchWork.Script script, Input input) {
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
                    node, ImmutableIntArray.of(0), share.share.cpus(), 0, share.share.gres())),
            /* firstNodeId= */ 0,
            GpuBinding.NONE,
            script.runtime());
    SharedFiles files = job.scripts.userFiles();
    Output stdout = files.open(launch.stdout(), launch.append());
    Output stderr = files.open(launch.stderr(), launch.append());
    step = new RunningStep(job, asStep, script.text(), new Reporter(share, input, stdout, stderr));
    step.startOn(share, 0);
  }

  void tellUser(String text) {
    step.printError(text);
  }

  private record Reporter(JobShare share, Input stdin, Output stdout, Output stderr)
      implements TaskListener {
    @Override
    public Input stdin(int task, String node) {
      return stdin;
    }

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
