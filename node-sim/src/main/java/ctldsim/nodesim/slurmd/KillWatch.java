package ctldsim.nodesim.slurmd;

import com.google.common.collect.ImmutableMap;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.message.JobRun;
import ctldsim.common.message.NodeMessage;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.ProgramCall;
import ctldsim.common.process.RunningGroup;
import ctldsim.nodesim.event.StepUnkillable;
import java.util.List;

/**
 * Gives a step that has been sent SIGKILL UnkillableStepTimeout to go. After that it runs
 * UnkillableStepProgram and has the node drained. The step stays until its process does end.
 */
final class KillWatch {
  private static final String PROGRAM = "UnkillableStepProgram";
  private static final String BATCH_STEP_NUMBER = "4294967291";
  private static final long LONGEST_PROGRAM = 300;

  private final StepOnNode host;
  private boolean hasBegun;

  KillWatch(StepOnNode host) {
    this.host = host;
  }

  void begin() {
    if (!hasBegun) {
      hasBegun = true;
      host.step.hangsOn(host.share);
      host.loop().after(conf().seconds(ConfKey.UNKILLABLE_STEP_TIMEOUT), this::timeOut);
    }
  }

  private SlurmConf conf() {
    return host.share.startup.site.config().slurm();
  }

  private void timeOut() {
    if (host.isOver()) {
      return;
    }
    Scripts scripts = host.share.job.scripts;
    if (conf().isSet(ConfKey.UNKILLABLE_STEP_PROGRAM) && scripts.has(PROGRAM)) {
      RunningGroup program =
          scripts.runProgram(
              new ProgramCall(PROGRAM, List.of(), environment()),
              host.share.startup.hostname,
              status -> giveUp());
      host.loop().after(LONGEST_PROGRAM, () -> program.signalAll(ExitStatus.SIGKILL));
    } else {
      giveUp();
    }
  }

  private ImmutableMap<String, String> environment() {
    String job = Long.toString(host.share.job.run.jobId());
    String step = host.step.id().isPresent() ? host.step.suffix() : BATCH_STEP_NUMBER;
    return ImmutableMap.of(
        "SLURM_JOB_ID", job, "SLURM_JOBID", job, "SLURM_STEP_ID", step, "SLURM_STEPID", step);
  }

  private void giveUp() {
    Slurmd slurmd = host.share.slurmd;
    JobRun run = host.share.job.run;
    String text =
        "*** "
            + host.step.title()
            + " STEPD TERMINATED ON "
            + slurmd.node
            + " AT "
            + SlurmTime.moment(host.loop().now())
            + " DUE TO JOB NOT ENDING WITH SIGNALS ***";
    host.complain(text);
    slurmd.record(new StepUnkillable(slurmd.node, run, host.step.suffix(), "error: " + text));
    host.send(
        new NodeMessage.KillFailed(run, host.step.suffix(), slurmd.node, slurmd.success.boot()));
  }
}
