package ctldsim.controller.admin;

import com.google.common.collect.ImmutableSet;
import ctldsim.common.message.ControllerMessage;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.Signals;
import ctldsim.common.process.User;
import ctldsim.controller.job.Job;
import ctldsim.controller.lifecycle.JobArrays;
import ctldsim.controller.lifecycle.JobEnder;
import ctldsim.controller.state.Context;
import ctldsim.controller.step.Steps;
import ctldsim.protocol.AdminErrors;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.admin.NotifyJob;
import ctldsim.protocol.admin.SignalJobs;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobRef;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.step.JobNotice;
import ctldsim.protocol.step.Step;
import java.util.List;

/** Cancels jobs and tasks of arrays, and sends them signals and messages. */
public final class JobSignals {
  private final Context context;
  private final JobEnder ender;
  private final JobArrays arrays;
  private final Steps steps;
  private final Permissions permissions;

  public JobSignals(
      Context context, JobEnder ender, JobArrays arrays, Steps steps, Permissions permissions) {
    this.context = context;
    this.ender = ender;
    this.arrays = arrays;
    this.steps = steps;
    this.permissions = permissions;
  }

  public void signal(User user, SignalJobs request) {
    List<Job> records = new JobLookup(context.jobs()).require(request.jobs());
    String step = request.jobs().step();
    if (step == null) {
      signalJobs(user, records, request);
    } else if (records.get(0).status().het() == null) {
      records.forEach(job -> signalStep(user, job, step, request.signal()));
    } else {
      // Only SIGKILL reaches a step in the other components too.
      HetOrders.applyToEach(
          request.signal() == ExitStatus.SIGKILL ? records : records.subList(0, 1),
          job -> signalStep(user, job, step, request.signal()));
    }
  }

  public void notifyUser(User user, NotifyJob request) {
    Job job =
        context
            .jobs()
            .find(request.jobId())
            .orElseThrow(() -> new SlurmRefusal(SlurmError.INVALID_JOB_ID));
    permissions.requireOwnerOrOperator(user, job, SlurmError.INVALID_USER);
    if (!job.status().holdsResources()) {
      throw new SlurmRefusal(
          job.status().isPending() ? AdminErrors.DISABLED : AdminErrors.ALREADY_DONE);
    }
    if (job.request().isBatch()) {
      context.toNodes().accept(new ControllerMessage.TellUser(job.run(), request.text()));
    } else {
      context.toClients().accept(new JobNotice.UserMessage(job.id(), request.text()));
    }
  }

  /** Waiting tasks that are cancelled out of a gathered record leave no trace. */
  private void signalJobs(User user, List<Job> records, SignalJobs request) {
    JobRef choice = request.jobs();
    int signal = request.signal();
    ControllerMessage.Signal.Target target = request.target();
    permissions.requireOwnerOrOperator(user, records.get(0), SlurmError.ACCESS_DENIED);
    List<Job> active = records.stream().filter(job -> !job.status().isFinished()).toList();
    if (active.isEmpty()) {
      throw new SlurmRefusal(AdminErrors.ALREADY_DONE);
    }
    JobStatus first = records.get(0).status();
    if (first.isLaterComponent() && first.isPending() && !request.partsWaitingJob()) {
      throw new SlurmRefusal(AdminErrors.NOT_WHOLE_HET_JOB);
    }
    if (signal == ExitStatus.SIGKILL) {
      // A cancelled task keeps the reason that it showed while its siblings still ran.
      active.stream()
          .filter(job -> choice.covers(job.status()))
          .forEach(job -> context.jobs().setObstacle(job, arrays.shownObstacle(job)));
    }
    for (Job job : active) {
      boolean shellOnly =
          target == ControllerMessage.Signal.Target.BATCH_SHELL && job.status().executes();
      if (signal != ExitStatus.SIGKILL || shellOnly) {
        send(job, target, signal);
      } else if (choice.covers(job.status())) {
        if (!choice.tasks().isEmpty() && JobLookup.isGathered(job)) {
          job.showNoTasks(); // Scenario scancel-by-filter-empties-array-record.
        }
        ender.cancel(job, user);
      } else {
        arrays.dropTasks(job, ImmutableSet.copyOf(choice.tasksIn(job.status()).asList()));
      }
    }
  }

  private void signalStep(User user, Job job, String suffix, int signal) {
    permissions.requireOwnerOrOperator(user, job, SlurmError.ACCESS_DENIED);
    if (job.status().isFinished()) {
      throw new SlurmRefusal(AdminErrors.ALREADY_DONE);
    }
    List<Step> parts = steps.find(job.id(), suffix);
    if (parts.isEmpty()) {
      throw new SlurmRefusal(SlurmError.INVALID_JOB_ID);
    }
    parts.forEach(step -> steps.signal(step, signal, user));
  }

  private void send(Job job, ControllerMessage.Signal.Target target, int signal) {
    if (!job.status().holdsResources() || job.status().isSuspended()) {
      throw new SlurmRefusal(AdminErrors.NOT_NOW);
    }
    if (target == ControllerMessage.Signal.Target.BATCH_SHELL && !job.request().isBatch()) {
      throw new SlurmRefusal(AdminErrors.NO_SCRIPT);
    }
    if (job.status().executes()) {
      context
          .toNodes()
          .accept(
              new ControllerMessage.Signal(job.run(), job.allocation().nodes(), target, 0, signal));
      noteStop(job, signal);
    }
  }

  /**
   * It shows as STOPPED also if the signal reached no process (scenario sigstop-shows-as-stopped).
   */
  private void noteStop(Job job, int signal) {
    boolean wasStopped = job.status().stoppedBySignal();
    if (signal == (wasStopped ? Signals.CONTINUE : Signals.STOP)) {
      JobStatus next = job.status().toBuilder().stoppedBySignal(!wasStopped).build();
      context.jobs().change(job, next, JobCause.SIGNALLED, "SIG" + Signals.name(signal));
    }
  }
}
