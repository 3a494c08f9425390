package ctldsim.commands.submit;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import ctldsim.commands.Command;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.commands.Connection;
import ctldsim.commands.getopt.ManualTable;
import ctldsim.commands.show.JobListing;
import ctldsim.commands.submit.options.Client;
import ctldsim.commands.submit.options.FailureStatus;
import ctldsim.commands.submit.options.JobOption;
import ctldsim.commands.submit.options.JobOptions;
import ctldsim.commands.submit.options.JobRequests;
import ctldsim.commands.submit.options.OptionReader;
import ctldsim.commands.submit.options.SrunPart;
import ctldsim.commands.submit.options.StepRequests;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.process.ExitStatus;
import ctldsim.protocol.AdminErrors;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.job.HetEnvironment;
import ctldsim.protocol.job.JobEnvironment;
import ctldsim.protocol.job.JobQuery;
import ctldsim.protocol.job.JobRef;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.JobView;
import ctldsim.protocol.step.StepRequest;
import ctldsim.protocol.step.StepRequestBuilder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/** Runs a program as a step: in the job that it is called from or names, or else in a new one. */
public final class Srun implements Command {
  private static final OptionReader READER = new OptionReader(Client.SRUN);

  @Override
  public List<ManualTable> manual() {
    return READER.manual();
  }

  @Override
  public void start(CommandRun run) {
    List<SrunPart> parts = SrunPart.readAll(READER, run);
    JobOptions options = parts.get(parts.size() - 1).options();
    if (Submitting.listChoices(options)) {
      return;
    }
    if (parts.stream().anyMatch(part -> part.words().isEmpty())
        && !options.has(JobOption.TEST_ONLY)) {
      throw options.fatal("No command given to execute.");
    }
    parts.forEach(part -> part.options().explainAll());
    if (parts.size() > 1) {
      requireHetSteps(options);
      parts.forEach(SrunPart::appendByDefault);
    }
    if (options.has(JobOption.JOB_ID) && !options.has(JobOption.TEST_ONLY)) {
      joinJob(options, parts);
    } else {
      askForJob(options, parts);
    }
  }

  private static void requireHetSteps(JobOptions options) {
    SlurmConf conf = options.run().cluster().config().slurm();
    if (conf.has(ConfWord.DISABLE_HETJOB_STEPS) || conf.has(ConfWord.DISABLE_HETERO_STEPS)) {
      throw options.fatal(
          "Job steps that span multiple components of a heterogeneous job are not currently supported");
    }
  }

  private static void askForJob(JobOptions options, List<SrunPart> parts) {
    List<StepPart> asked = parts.stream().map(StepPart::of).toList();
    // Every component is named after the first program.
    String name = CommandRun.baseName(asked.get(0).path());
    List<JobRequest> requests =
        Lists.transform(
            asked, part -> JobRequests.from(part.resources(), name, part.path()).build());
    if (options.has(JobOption.TEST_ONLY)) {
      Submitting.testOnly(options, List.copyOf(requests));
    } else if (options.has(JobOption.RELATIVE)) {
      throw options.fatal("--relative option invalid for job allocation request");
    } else if (options.has(JobOption.HET_GROUP) && !options.run().arguments().contains(":")) {
      throw CommandFailure.error("--het-group expected to be used within an HetJob allocation");
    } else {
      new OwnJob(options, asked).submit(List.copyOf(requests));
    }
  }

  private static void joinJob(JobOptions options, List<SrunPart> parts) {
    CommandRun run = options.run();
    if (run.arguments().contains(":") && !run.environment().containsKey("SLURM_HET_SIZE")) {
      parts.forEach(SrunPart::forgetJobsNodeCount);
    }
    List<StepPart> asked = parts.stream().map(StepPart::of).toList();
    JobRef job = options.text(JobOption.JOB_ID).flatMap(JobRef::parseSingle).orElseThrow();
    run.connect(
        controller ->
            runWithin(Submitting.confirm(controller, recordId(controller, job)), options, asked),
        refusal -> cannotJoin(options, job.id(), refusal.error()));
  }

  /** A task that does not exist leaves the plain id (scenario srun-joins-a-task-of-an-array). */
  private static long recordId(Connection controller, JobRef job) {
    if (job.tasks().isEmpty()) {
      return job.id();
    }
    return JobListing.orNone(controller, JobQuery.of(JobRef.ofTasks(job.id(), job.tasks())))
        .stream()
        .map(JobView::id)
        .findFirst()
        .orElse(job.id());
  }

  private static void runWithin(
      List<JobStatus> components, JobOptions options, List<StepPart> parts) {
    CommandRun run = options.run();
    boolean dividesPlainJob = components.size() == 1 && parts.size() > 1;
    if (!dividesPlainJob) {
      requireComponents(components, parts);
    }
    components.forEach(job -> StepProgress.describeJob(options, job));
    Map<String, String> environment = new LinkedHashMap<>(run.environment());
    // What the script has changed stays as it is.
    if (options.isTyped(JobOption.JOB_ID)) {
      Map<String, String> ofJob =
          JobEnvironment.of(
              run.cluster().config().slurm(), run.cluster().loop().start(), components.get(0));
      environment.putAll(Maps.filterKeys(ofJob, name -> !name.startsWith("SLURM_ARRAY_")));
    }
    StepGroup.PartRequest request =
        dividesPlainJob ? dividing(components.get(0), parts) : inComponents(components, parts);
    new StepGroup(parts, request, part -> environment, status -> run.exit(status.shellCode()))
        .begin();
  }

  private static StepGroup.PartRequest dividing(JobStatus job, List<StepPart> parts) {
    return (part, taken) ->
        StepRequestBuilder.builder(
                StepRequests.beside(taken, job, part.resources(), part.program()))
            .hetComponent(OptionalInt.of(parts.indexOf(part)))
            .build();
  }

  /** Every part is checked before the first is created (scenario failed-part-takes-no-step-id). */
  private static StepGroup.PartRequest inComponents(
      List<JobStatus> components, List<StepPart> parts) {
    List<StepRequest> requests =
        parts.stream()
            .map(
                part ->
                    StepRequests.within(
                        components.get(part.offset()), part.resources(), part.program()))
            .toList();
    return (part, taken) -> requests.get(parts.indexOf(part));
  }

  private static void requireComponents(List<JobStatus> components, List<StepPart> parts) {
    int asked = parts.get(parts.size() - 1).offset();
    int highest = components.size() - 1;
    if (asked > highest) {
      throw CommandFailure.error(
          parts.size() > 1
              ? "Attempt to run a job step with het group value of "
                  + asked
                  + ", but the job allocation has maximum value of "
                  + highest
              : "Requested het-group offset exceeds highest hetjob index ("
                  + asked
                  + " > "
                  + highest
                  + ")");
    }
    if (highest == 0 && parts.get(0).options().has(JobOption.HET_GROUP)) {
      throw CommandFailure.error(
          "No directives to start application on any available hetjob components");
    }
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
    private final List<StepPart> parts;
    private ExitStatus outcome = ExitStatus.of(1);
    private boolean nodeFailed;

    OwnJob(JobOptions options, List<StepPart> parts) {
      super(options);
      this.parts = parts;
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
    void granted(List<JobStatus> components) {
      if (!components.stream().allMatch(JobStatus::isReady)) {
        options.explain("Waiting for resource configuration");
      }
    }

    @Override
    void ready(List<JobStatus> components) {
      run.atExit(() -> run.cluster().loop().post(() -> Submitting.release(run, jobId, outcome)));
      components.forEach(job -> options.explain(readiness(job)));
      components.forEach(job -> StepProgress.describeJob(options, job));
      new StepGroup(
              parts,
              (part, taken) ->
                  StepRequests.filling(
                      components.get(parts.indexOf(part)), part.resources(), part.program()),
              part -> environmentOf(components, components.get(parts.indexOf(part))),
              this::finish)
          .begin();
    }

    private Map<String, String> environmentOf(List<JobStatus> components, JobStatus own) {
      Map<String, String> variables = environmentOf(own);
      if (components.size() > 1) {
        HetEnvironment.addForSrun(variables, run.cluster().config().slurm(), components);
      }
      return variables;
    }

    private void finish(ExitStatus status) {
      outcome = status;
      run.exit(nodeFailed ? 1 : status.shellCode());
    }

    /** Its step fails at the same time, and srun may be gone before the news comes. */
    @Override
    void prologFailed(String node, boolean wasReady) {
      if (!wasReady) {
        super.prologFailed(node, wasReady);
      }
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
