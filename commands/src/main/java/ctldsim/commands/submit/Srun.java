package ctldsim.commands.submit;

import com.google.common.collect.ImmutableList;
import ctldsim.commands.Command;
import ctldsim.commands.CommandRun;
import ctldsim.commands.getopt.ManualTable;
import ctldsim.commands.submit.options.Client;
import ctldsim.commands.submit.options.FailureStatus;
import ctldsim.commands.submit.options.JobOption;
import ctldsim.commands.submit.options.JobOptions;
import ctldsim.commands.submit.options.JobRequests;
import ctldsim.commands.submit.options.OptionReader;
import ctldsim.commands.submit.options.ResourceOptions;
import ctldsim.commands.submit.options.StepRequests;
import ctldsim.common.error.NotModelledException;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.process.ExitStatus;
import ctldsim.protocol.AdminErrors;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.job.ConfirmAllocation;
import ctldsim.protocol.job.JobEnvironment;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.step.StepRequest;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Runs a program as a step: in the job that it is called from or names, or else in a new one. */
public final class Srun implements Command {
  private static final OptionReader READER = new OptionReader(Client.SRUN);

  @Override
  public List<ManualTable> manual() {
    return READER.manual();
  }

  @Override
  public void start(CommandRun run) {
    JobOptions options = READER.inherited(run);
    ImmutableList<String> words = READER.read(run.arguments(), options);
    if (Submitting.listChoices(options)) {
      return;
    }
    if (words.isEmpty() && !options.has(JobOption.TEST_ONLY)) {
      throw options.fatal("No command given to execute.");
    }
    if (words.contains(":")) {
      throw new NotModelledException("a heterogeneous job");
    }
    options.explainAll();
    ResourceOptions resources = new ResourceOptions(options);
    String path = words.isEmpty() ? "allocation" : words.get(0);
    String program = Submitting.baseName(path);
    if (options.has(JobOption.TEST_ONLY)) {
      Submitting.testOnly(options, JobRequests.from(resources, program, path).build());
    } else if (options.has(JobOption.JOB_ID)) {
      long jobId = options.count(JobOption.JOB_ID);
      run.connect(
          controller -> joinJob(controller.ask(new ConfirmAllocation(jobId)), resources, words),
          refusal -> cannotJoin(options, jobId, refusal.error()));
    } else if (options.has(JobOption.RELATIVE)) {
      throw options.fatal("--relative option invalid for job allocation request");
    } else {
      new OwnJob(resources, words).submit(JobRequests.from(resources, program, path).build());
    }
  }

  private static void joinJob(
      JobStatus job, ResourceOptions resources, ImmutableList<String> words) {
    CommandRun run = resources.options().run();
    StepProgress.describeJob(resources.options(), job);
    StepRequest request = StepRequests.within(job, resources, Submitting.baseName(words.get(0)));
    Map<String, String> environment = new LinkedHashMap<>(run.environment());
    // What the script has changed stays as it is.
    if (resources.options().isTyped(JobOption.JOB_ID)) {
      environment.putAll(
          JobEnvironment.of(run.cluster().config().slurm(), run.cluster().loop().start(), job));
    }
    StepTasks tasks =
        new StepTasks(resources, words, environment, status -> run.exit(status.shellCode()));
    new StepWait(resources.options(), request, tasks::launch).begin();
  }

  private static void cannotJoin(JobOptions options, long jobId, SlurmError error) {
    options
        .run()
        .error(
            error.equals(AdminErrors.ALREADY_DONE)
                ? "Slurm job " + jobId + " has expired"
                : "Unable to confirm allocation for job " + jobId + ": " + error.text());
    options.inform("Check SLURM_JOB_ID environment variable. Expired or invalid job " + jobId);
    options.run().exit(FailureStatus.ofError(options.run()));
  }

  /** An srun outside any job. */
  private static final class OwnJob extends AllocationWait {
    private final ResourceOptions resources;
    private final ImmutableList<String> words;
    private ExitStatus outcome = ExitStatus.of(1);
    private boolean nodeFailed;

    OwnJob(ResourceOptions resources, ImmutableList<String> words) {
      super(resources.options());
      this.resources = resources;
      this.words = words;
    }

    @Override
    void refused(SlurmRefusal refusal) {
      Submitting.fail(run, "Unable to allocate resources: ", refusal);
    }

    @Override
    void timedOut() {
      refused(new SlurmRefusal(SlurmError.NODES_BUSY));
    }

    @Override
    void ready(JobStatus job) {
      run.atExit(() -> run.cluster().loop().post(() -> Submitting.release(run, jobId, outcome)));
      options.explain("Nodes " + HostList.compress(job.nodes()) + " are ready for job");
      StepProgress.describeJob(options, job);
      StepRequest request = StepRequests.filling(job, resources, Submitting.baseName(words.get(0)));
      StepTasks tasks = new StepTasks(resources, words, environmentOf(job), this::finish);
      new StepWait(options, request, tasks::launch).begin();
    }

    private void finish(ExitStatus status) {
      outcome = status;
      run.exit(nodeFailed ? 1 : status.shellCode());
    }

    @Override
    void revoked(JobStatus job, boolean wasReady) {
      nodeFailed = job.state() == JobState.NODE_FAIL;
      if (!wasReady) {
        run.exit(1);
      }
    }
  }
}
