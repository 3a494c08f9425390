package ctldsim.nodesim.slurmd;

import ctldsim.common.kernel.EventLoop;
import ctldsim.common.message.NodeMessage;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.Output;
import ctldsim.common.step.StepLaunch;
import ctldsim.nodesim.script.ProcessHost;

/** One step on one node, as slurmstepd watches it: its memory, and whether it can be killed. */
final class StepOnNode implements ProcessHost {
  final RunningStep step;
  final JobShare share;
  private final Output stderr;
  private final StepMemory memory;
  private final KillWatch killWatch = new KillWatch(this);
  private int tasks;

  /** Its messages go to {@code stderr}, which is its first task's. */
  StepOnNode(RunningStep step, JobShare share, StepLaunch.Share part, Output stderr) {
    this.step = step;
    this.share = share;
    this.stderr = stderr;
    this.tasks = part.tasks().length();
    this.memory = new StepMemory(this, part.memory() > 0 ? part.memory() : share.share.memory());
  }

  @Override
  public boolean allocateMemory(long mebibytes) {
    return memory.allocate(mebibytes);
  }

  @Override
  public void survivedKill() {
    killWatch.begin();
  }

  /** Returns the status that is reported for the task. */
  ExitStatus taskEnded(ExitStatus status) {
    ExitStatus reported = memory.review(status);
    if (--tasks == 0) {
      memory.release();
    }
    return reported;
  }

  boolean isOver() {
    return tasks == 0 || share.isGone();
  }

  EventLoop loop() {
    return share.job.world.loop();
  }

  /** Such as {@code 7.batch}. */
  String fullId() {
    return share.job.run.jobId() + "." + step.suffix();
  }

  void complain(String text) {
    stderr.line(step.stamped("error: " + text));
  }

  void send(NodeMessage message) {
    share.slurmd.whenAwake(() -> share.job.world.send(message));
  }
}
