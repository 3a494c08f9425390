package ctldsim.controller.health;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.message.Boot;
import ctldsim.common.message.ControllerMessage;
import ctldsim.common.message.JobRun;
import ctldsim.common.message.NodeMessage;
import ctldsim.controller.job.Job;
import ctldsim.controller.lifecycle.Cleanup;
import ctldsim.controller.lifecycle.JobFate;
import ctldsim.controller.node.Node;
import ctldsim.controller.power.PowerSettings;
import ctldsim.controller.state.Context;
import java.util.List;

/** Compares the jobs that a node says it has with those that it should have. */
public final class RegisteredJobsCheck {
  private static final long MESSAGE_ALLOWANCE = 10;
  private static final long BOOT_ALLOWANCE = 5;

  private final Context context;
  private final PowerSettings power;
  private final JobFate fate;
  private final Cleanup cleanup;
  private final Pings pings;

  public RegisteredJobsCheck(
      Context context, PowerSettings power, JobFate fate, Cleanup cleanup, Pings pings) {
    this.context = context;
    this.power = power;
    this.fate = fate;
    this.cleanup = cleanup;
    this.pings = pings;
  }

  void compare(Node node, NodeMessage.Registration report) {
    cleanup.writeOff(node, report.jobs());
    List<JobRun> expected = Lists.transform(node.jobs(), Job::run);
    for (JobRun run : report.jobs()) {
      if (!expected.contains(run)) {
        if (context.jobs().find(run.jobId()).isEmpty()) {
          context.log("error: Orphan JobId=" + run.jobId() + " reported on node " + node.name());
        }
        context
            .toNodes()
            .accept(
                new ControllerMessage.Terminate(
                    run,
                    ImmutableList.of(node.name()),
                    ControllerMessage.Terminate.Cause.ORPHANED,
                    null));
      }
    }
    for (Job job : node.jobs()) {
      if (JobFate.hasScriptOn(job, node) && !report.jobs().contains(job.run())) {
        missing(job, node, report.boot());
      }
    }
  }

  /** Handles a batch job that its node did not report. One that just started gets more time. */
  private void missing(Job job, Node node, Boot boot) {
    long grace = context.conf().seconds(ConfKey.BATCH_START_TIMEOUT) + MESSAGE_ALLOWANCE;
    long bootSlack = context.conf().seconds(ConfKey.MESSAGE_TIMEOUT) + BOOT_ALLOWANCE;
    if (power.isAutomatic() && job.status().startTime() < boot.time() - bootSlack) {
      grace += context.conf().seconds(ConfKey.RESUME_TIMEOUT);
    }
    if (job.status().startTime() < context.now() - grace) {
      fate.scriptLost(job, node.name());
    } else {
      pings.askForRegistrationInTurn(node);
    }
  }
}
