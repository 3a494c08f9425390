package ctldsim.controller.admin;

import ctldsim.common.process.User;
import ctldsim.controller.job.Job;
import ctldsim.controller.job.JobTable;
import ctldsim.controller.lifecycle.Suspender;
import ctldsim.controller.state.Context;
import ctldsim.protocol.AdminErrors;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.job.JobRef;

/**
 * Suspends and resumes a job on request. Its owner may, whatever the manual says (scenario
 * suspend-refusals).
 */
public final class JobSuspensions {
  private static final SlurmError NOT_SUSPENDED = new SlurmError("Job is not suspended");
  private static final SlurmError NO_ANSWER = new SlurmError("Unexpected message received");

  private final JobTable jobs;
  private final Suspender suspender;
  private final Permissions permissions;

  public JobSuspensions(Context context, Suspender suspender, Permissions permissions) {
    this.jobs = context.jobs();
    this.suspender = suspender;
    this.permissions = permissions;
  }

  /** The controller does not answer for an id that it lacks (scenario suspend-arrays-and-lists). */
  public JobRef known(JobRef choice) {
    if (jobs.find(choice.id()).isEmpty() && jobs.ofArray(choice.id()).isEmpty()) {
      throw new SlurmRefusal(NO_ANSWER);
    }
    return choice;
  }

  public void suspend(User user, Job job) {
    requireStarted(user, job);
    suspender.suspendByRequest(job);
  }

  public void resume(User user, Job job) {
    requireStarted(user, job);
    if (!job.status().isSuspended()) {
      throw new SlurmRefusal(NOT_SUSPENDED);
    }
    suspender.resumeByRequest(job);
  }

  private void requireStarted(User user, Job job) {
    permissions.requireOwnerOrOperator(user, job, SlurmError.ACCESS_DENIED);
    if (!job.status().holdsResources()) {
      throw new SlurmRefusal(
          job.status().isPending() ? AdminErrors.PENDING : AdminErrors.ALREADY_DONE);
    }
  }
}
