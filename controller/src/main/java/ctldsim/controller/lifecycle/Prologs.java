package ctldsim.controller.lifecycle;

import ctldsim.common.conf.ConfKey;
import ctldsim.common.message.ControllerMessage;
import ctldsim.common.message.JobScript;
import ctldsim.common.message.NodeMessage;
import ctldsim.common.process.User;
import ctldsim.controller.job.Job;
import ctldsim.controller.job.JobListener;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.PendingReason;
import ctldsim.protocol.job.ReasonCode;
import ctldsim.protocol.step.JobNotice;

/**
 * The scripts that a job's state waits for: PrologSlurmctld while it is CONFIGURING, its nodes'
 * Prologs under {@code PrologFlags=Alloc}, and EpilogSlurmctld while it is COMPLETING.
 */
public final class Prologs implements JobListener {
  static final Obstacle ON_NODES =
      new Obstacle(
          PendingReason.of(ReasonCode.PROLOG), () -> "the Prolog still runs on some of its nodes");

  private final Context context;
  private final JobStarter starter;
  private final JobEnder ender;
  private final Requeuer requeuer;
  private final Cleanup cleanup;

  public Prologs(
      Context context, JobStarter starter, JobEnder ender, Requeuer requeuer, Cleanup cleanup) {
    this.context = context;
    this.starter = starter;
    this.ender = ender;
    this.requeuer = requeuer;
    this.cleanup = cleanup;
    if (context.conf().isSet(ConfKey.PROLOG_SLURMCTLD)
        || context.conf().isSet(ConfKey.EPILOG_SLURMCTLD)) {
      context.jobs().listen(this);
    }
  }

  @Override
  public void changed(Job job, JobChanged change) {
    JobStatus before = change.before();
    JobScript old = before == null ? null : before.awaitedScript();
    JobScript next = change.after().awaitedScript();
    if (next == old) {
      return;
    }

    boolean isCutShort = old == JobScript.PROLOG_SLURMCTLD && change.stopped();
    if (isCutShort || (next != null && next != JobScript.PROLOG)) {
      context.toNodes().accept(new ControllerMessage.RunScript(job.run(), next));
    }
  }

  /** The Prolog has ended on all of the job's nodes. */
  public void nodesReady(Job job) {
    if (job.status().awaitedScript() == JobScript.PROLOG) {
      stopAwaiting(job, JobScript.PROLOG);
      context.jobs().setObstacle(job, Obstacle.NONE);
    }
  }

  public void ended(NodeMessage.ScriptEnded end) {
    Job job = context.jobs().find(end.run().jobId()).orElse(null);
    if (job == null || job.status().awaitedScript() != end.script()) {
      return;
    }
    if (end.script() == JobScript.EPILOG_SLURMCTLD) {
      if (end.timedOut()) {
        context.log("error: epilog_slurmctld JobId=" + job.id() + " timed out");
      }
      stopAwaiting(job, end.script());
      cleanup.controllerEpilogEnded(job);
    } else if (job.run().equals(end.run())) {
      controllerPrologEnded(job, end);
    }
  }

  private void controllerPrologEnded(Job job, NodeMessage.ScriptEnded end) {
    if (end.status().isSuccess()) {
      stopAwaiting(job, end.script());
      starter.endConfiguringIfReady(job);
      return;
    }
    String how = end.timedOut() ? "failed due to timing out" : "prolog exit status " + end.status();
    context.log("error: prolog_slurmctld JobId=" + job.id() + " " + how);
    if (requeuer.mayRequeue(job)) {
      requeuer.requeue(job, JobCause.REQUEUED_BY_PROLOG_SLURMCTLD, "");
    } else {
      context
          .toClients()
          .accept(new JobNotice.UserMessage(job.id(), "PrologSlurmctld failed, job killed"));
      ender.cancel(job, User.ROOT);
    }
  }

  private void stopAwaiting(Job job, JobScript script) {
    JobStatus next = job.status().toBuilder().awaitedScript(null).build();
    context.jobs().change(job, next, JobCause.SCRIPT_ENDED, script.key());
  }
}
