package ctldsim.controller.admin;

import ctldsim.common.process.User;
import ctldsim.controller.job.Job;
import ctldsim.controller.state.Context;
import ctldsim.controller.step.Steps;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.admin.UpdateSteps;
import ctldsim.protocol.step.Step;
import java.util.List;

/** Changes the time limits of running steps. Unlike a job's limit, its owner may raise one. */
public final class StepUpdater {
  private final JobLookup lookup;
  private final Steps steps;
  private final Permissions permissions;

  public StepUpdater(Context context, Steps steps, Permissions permissions) {
    this.lookup = new JobLookup(context.jobs());
    this.steps = steps;
    this.permissions = permissions;
  }

  public void update(User user, UpdateSteps request) {
    Job job = lookup.require(request.steps()).get(0);
    permissions.requireOwnerOrOperator(user, job, SlurmError.INVALID_USER);
    String suffix = request.steps().step();
    List<Step> chosen = suffix == null ? steps.of(job.id()) : steps.find(job.id(), suffix);
    if (suffix != null && chosen.isEmpty()) {
      throw new SlurmRefusal(SlurmError.INVALID_JOB_ID);
    }
    chosen.forEach(step -> steps.setTimeLimit(step, request.timeLimit()));
  }
}
