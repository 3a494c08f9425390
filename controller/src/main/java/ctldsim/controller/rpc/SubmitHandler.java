package ctldsim.controller.rpc;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import ctldsim.common.process.User;
import ctldsim.controller.boot.BootRules;
import ctldsim.controller.job.Job;
import ctldsim.controller.job.JobTable;
import ctldsim.controller.lifecycle.JobEnder;
import ctldsim.controller.slurmdbd.Privileges;
import ctldsim.controller.step.Steps;
import ctldsim.controller.submit.HetSubmitter;
import ctldsim.controller.submit.Submitter;
import ctldsim.protocol.AdminErrors;
import ctldsim.protocol.Done;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.job.CompleteAllocation;
import ctldsim.protocol.job.ConfirmAllocation;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.SubmitHetJob;
import ctldsim.protocol.job.SubmitJob;
import ctldsim.protocol.job.SubmittedJob;
import ctldsim.protocol.job.TestJob;
import ctldsim.protocol.step.CompleteStep;
import ctldsim.protocol.step.CreateStep;
import ctldsim.protocol.step.StepOutcome;
import ctldsim.protocol.step.WithdrawStep;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Answers sbatch, srun and salloc: new jobs, their allocations and their steps. */
final class SubmitHandler {
  private static final SlurmError INVALID_NICE = new SlurmError("Invalid --nice value");

  private final ControllerParts parts;
  private final JobTable jobs;
  private final Submitter submitter;
  private final JobEnder ender;
  private final Steps steps;
  private final BootRules bootRules;
  private final Privileges privileges;

  SubmitHandler(ControllerParts parts) {
    this.parts = parts;
    this.jobs = parts.context().jobs();
    this.submitter = parts.submitter();
    this.ender = parts.ender();
    this.steps = parts.steps();
    this.bootRules = new BootRules(parts.context());
    this.privileges = parts.privileges();
  }

  void addTo(RequestTable table) {
    table.on(SubmitJob.class, this::submit);
    table.on(
        TestJob.class,
        (caller, test) -> submitter.testOnly(screened(caller, test.job(), OptionalInt.empty())));
    table.on(SubmitHetJob.class, this::submitComponents);
    table.on(ConfirmAllocation.class, this::confirm);
    table.on(CompleteAllocation.class, this::complete);
    table.on(CreateStep.class, this::createStep);
    table.on(WithdrawStep.class, this::withdrawStep);
    table.on(CompleteStep.class, this::completeStep);
  }

  private SubmittedJob submit(User caller, SubmitJob request) {
    Job job = submitter.submit(screened(caller, request.job(), OptionalInt.empty()));
    return new SubmittedJob(job.status(), job.obstacle().reason());
  }

  private SubmittedJob submitComponents(User caller, SubmitHetJob request) {
    List<JobRequest> components = request.components();
    Job leader =
        new HetSubmitter(parts.context(), submitter, parts.accounting())
            .submit(
                components,
                offset -> screened(caller, components.get(offset), OptionalInt.of(offset)));
    return new SubmittedJob(leader.status(), leader.obstacle().reason());
  }

  private JobStatus confirm(User caller, ConfirmAllocation request) {
    JobStatus job =
        findOwn(caller, request.jobId())
            .orElseThrow(() -> new SlurmRefusal(SlurmError.INVALID_JOB_ID))
            .status();
    if (job.isPending()) {
      throw new SlurmRefusal(AdminErrors.PENDING);
    } else if (job.isFinished()) {
      throw new SlurmRefusal(AdminErrors.ALREADY_DONE);
    }
    return job;
  }

  private Done complete(User caller, CompleteAllocation request) {
    for (Job job :
        findOwn(caller, request.jobId()).map(SubmitHandler::givenUpWith).orElse(List.of())) {
      if (job.status().isPending()) {
        ender.cancel(job, caller);
      } else {
        ender.exited(job, request.status());
      }
    }
    return Done.DONE;
  }

  private static List<Job> givenUpWith(Job job) {
    return job.status().isLaterComponent() ? List.of(job) : job.components();
  }

  private StepOutcome createStep(User caller, CreateStep request) {
    findOwn(caller, request.step().run().jobId());
    return steps.admit(request.step());
  }

  private Done withdrawStep(User caller, WithdrawStep request) {
    findOwn(caller, request.step().run().jobId());
    steps.withdraw(request.step());
    return Done.DONE;
  }

  private Done completeStep(User caller, CompleteStep request) {
    findOwn(caller, request.run().jobId());
    steps.complete(request.run(), request.stepId(), request.component(), request.status());
    return Done.DONE;
  }

  /** The request as the submit plugins leave it. They may give what the caller may not ask for. */
  private JobRequest screened(User caller, JobRequest job, OptionalInt component) {
    if (!caller.isRoot() && !caller.equals(job.user())) {
      throw new SlurmRefusal(SlurmError.INVALID_USER);
    }
    if (job.nice() < 0 && !job.user().isRoot()) {
      throw new SlurmRefusal(INVALID_NICE);
    }
    bootRules.admit(job, () -> privileges.isAdministrator(caller));
    return parts.plugins().submit(caller, job, component);
  }

  /** Refuses another user's job, unless root asks. Empty if the job is unknown. */
  @CanIgnoreReturnValue
  private Optional<Job> findOwn(User caller, long jobId) {
    Optional<Job> job = jobs.find(jobId);
    if (job.isPresent() && !caller.isRoot() && !caller.equals(job.get().user())) {
      throw new SlurmRefusal(SlurmError.ACCESS_DENIED);
    }
    return job;
  }
}
