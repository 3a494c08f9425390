package ctldsim.controller.admin;

import com.google.common.collect.ImmutableSet;
import ctldsim.common.message.ControllerMessage;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.User;
import ctldsim.controller.job.Job;
import ctldsim.controller.lifecycle.JobArrays;
import ctldsim.controller.lifecycle.JobEnder;
import ctldsim.controller.state.Context;
import ctldsim.controller.step.Steps;
import ctldsim.protocol.AdminErrors;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.step.Step;
import java.util.List;

/** Cancels jobs and tasks of arrays, and sends signals to their processes. */
public final class JobSignals {
  private final Context context;
  private final JobEnder ender;
  private final JobArrays arrays;
  private final Steps steps;

  public JobSignals(Context context, JobEnder ender, JobArrays arrays, Steps steps) {
    this.context = context;
    this.ender = ender;
    this.arrays = arrays;
    this.steps = steps;
  }

  /**
   * SIGKILL cancels the chosen jobs, unless it is meant for their batch shells alone. Waiting tasks
   * that are cancelled out of a gathered record leave no trace.
   */
  public void signal(
      User user, JobChoice choice, int signal, ControllerMessage.Signal.Target target) {
    List<Job> records = choice.recordsIn(context.jobs());
    if (records.isEmpty()) {
      throw new SlurmRefusal(SlurmError.INVALID_JOB_ID);
    }
    Permissions.requireOwner(user, records.get(0), SlurmError.ACCESS_DENIED);
    List<Job> active = records.stream().filter(job -> !job.status().isFinished()).toList();
    if (active.isEmpty()) {
      throw new SlurmRefusal(AdminErrors.ALREADY_DONE);
    }
    for (Job job : active) {
      boolean shellOnly =
          target == ControllerMessage.Signal.Target.BATCH_SHELL && hasProcesses(job);
      if (signal != ExitStatus.SIGKILL || shellOnly) {
        send(job, target, signal);
      } else if (choice.covers(job)) {
        ender.cancel(job, user);
      } else {
        arrays.dropTasks(job, ImmutableSet.copyOf(choice.tasksIn(job).asList()));
      }
    }
  }

  public void signalStep(User user, Job job, int stepId, int signal) {
    Permissions.requireOwner(user, job, SlurmError.ACCESS_DENIED);
    if (job.status().isFinished()) {
      throw new SlurmRefusal(AdminErrors.ALREADY_DONE);
    }
    Step step =
        steps
            .find(job.id(), Integer.toString(stepId))
            .orElseThrow(() -> new SlurmRefusal(SlurmError.INVALID_JOB_ID));
    steps.signal(step, signal, user);
  }

  private static boolean hasProcesses(Job job) {
    return job.status().executes();
  }

  private void send(Job job, ControllerMessage.Signal.Target target, int signal) {
    if (!job.status().holdsResources()) {
      throw new SlurmRefusal(AdminErrors.NOT_NOW);
    }
    if (target == ControllerMessage.Signal.Target.BATCH_SHELL && !job.request().isBatch()) {
      throw new SlurmRefusal(AdminErrors.NO_SCRIPT);
    }
    if (hasProcesses(job)) {
      context
          .toNodes()
          .accept(
              new ControllerMessage.Signal(job.run(), job.allocation().nodes(), target, 0, signal));
    }
  }
}
