package ctldsim.commands.submit;

import com.google.common.collect.ImmutableList;
import ctldsim.commands.Command;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.commands.Connection;
import ctldsim.commands.getopt.ManualTable;
import ctldsim.commands.submit.options.Client;
import ctldsim.commands.submit.options.FailureStatus;
import ctldsim.commands.submit.options.JobOption;
import ctldsim.commands.submit.options.JobOptions;
import ctldsim.commands.submit.options.JobRequests;
import ctldsim.commands.submit.options.OptionReader;
import ctldsim.commands.submit.options.ResourceOptions;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.error.NotModelledException;
import ctldsim.common.message.BatchWork;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.job.ArrayPlace;
import ctldsim.protocol.job.CheckJob;
import ctldsim.protocol.job.JobQuery;
import ctldsim.protocol.job.JobRef;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.JobView;
import ctldsim.protocol.job.ListJobs;
import ctldsim.protocol.job.SubmitJob;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;

/** Submits a batch script. */
public final class Sbatch implements Command {
  private static final long FIRST_POLL = 2;
  private static final long LONGEST_POLL = 32;

  private static final OptionReader READER = new OptionReader(Client.SBATCH);

  @Override
  public List<ManualTable> manual() {
    return READER.manual();
  }

  @Override
  public void start(CommandRun run) {
    JobOptions typed = new JobOptions(run);
    ImmutableList<String> operands = READER.read(run.arguments(), typed);
    if (!Submitting.listChoices(typed)) {
      JobOptions inherited = READER.inherited(run);
      withScript(typed, operands, script -> submit(script, inherited, typed, operands));
    }
  }

  private static void submit(
      BatchScript script, JobOptions inherited, JobOptions typed, ImmutableList<String> operands) {
    CommandRun run = typed.run();
    List<JobOptions> components = script.readDirectives(READER, run);
    components.forEach(component -> component.overrideWith(inherited));
    JobOptions options = components.get(0);
    options.overrideWith(typed);
    options.explainAll();
    if (script.hasForeignDirectives() && !options.has(JobOption.IGNORE_PBS)) {
      throw new NotModelledException("a #PBS or #BSUB directive without --ignore-pbs");
    }
    List<JobRequest> requests =
        components.stream().map(component -> request(component, script, operands)).toList();
    Consumer<SlurmRefusal> onRefusal =
        refusal -> Submitting.fail(run, "Batch job submission failed: ", refusal);
    if (requests.size() > 1) {
      run.connect(controller -> checkHeterogeneous(controller, requests), onRefusal);
    } else if (options.has(JobOption.TEST_ONLY)) {
      Submitting.testOnly(options, requests.get(0));
    } else {
      run.connect(
          controller -> submitted(options, controller.ask(new SubmitJob(requests.get(0))).status()),
          onRefusal);
    }
  }

  private static JobRequest request(
      JobOptions options, BatchScript script, ImmutableList<String> operands) {
    String path = operands.isEmpty() ? null : options.run().path(operands.get(0));
    String nameless = options.has(JobOption.WRAP) ? "wrap" : "sbatch";
    ImmutableList<String> arguments =
        operands.subList(Math.min(1, operands.size()), operands.size());
    return JobRequests.from(
            new ResourceOptions(options), path == null ? nameless : Submitting.baseName(path), path)
        .work(new BatchWork.Script(script.text(), arguments, options.run().invocation().runtime()))
        .build();
  }

  /** Slurm refuses the whole job if it refuses one component, so that much can be answered. */
  private static void checkHeterogeneous(Connection controller, List<JobRequest> components) {
    components.forEach(component -> controller.ask(new CheckJob(component)));
    throw new NotModelledException("a heterogeneous job");
  }

  /** Without a file or {@code --wrap} it reads its standard input. */
  private static void withScript(
      JobOptions options, List<String> operands, Consumer<BatchScript> then) {
    if (options.has(JobOption.WRAP)) {
      if (!operands.isEmpty()) {
        throw CommandFailure.error("Script arguments not permitted with --wrap option");
      }
      then.accept(BatchScript.wrapping(options.text(JobOption.WRAP).orElse("")));
    } else if (operands.isEmpty() || operands.get(0).equals("/dev/stdin")) {
      options.run().readStdin(text -> then.accept(new BatchScript(text)));
    } else {
      String path = operands.get(0);
      then.accept(
          new BatchScript(
              options
                  .run()
                  .readFile(path)
                  .orElseThrow(
                      () ->
                          CommandFailure.error(
                              FailureStatus.ofError(options.run()),
                              "Unable to open file " + path))));
    }
  }

  private static void submitted(JobOptions options, JobStatus job) {
    CommandRun run = options.run();
    ArrayPlace array = job.array();
    long id = array == null ? job.id() : array.arrayId();
    if (!options.has(JobOption.QUIET)) {
      run.stdout()
          .line(
              options.has(JobOption.PARSABLE)
                  ? id + options.cluster().map(name -> ";" + name).orElse("")
                  : "Submitted batch job " + id + Submitting.onCluster(options));
    }
    if (options.isOn(JobOption.WAIT)) {
      poll(run, id, FIRST_POLL);
    } else {
      run.exit(0);
    }
  }

  /** Asks ever more seldom, but often enough to see the job before it is forgotten. */
  private static void poll(CommandRun run, long id, long pause) {
    long minJobAge = run.cluster().config().slurm().seconds(ConfKey.MIN_JOB_AGE);
    long next = pause < Math.min(LONGEST_POLL, minJobAge / 2) ? pause * 4 : pause;
    run.after(
        pause,
        () ->
            run.connect(
                controller ->
                    outcome(controller, id).ifPresentOrElse(run::exit, () -> poll(run, id, next)),
                refusal -> {
                  run.error(
                      "Currently unable to load job state information, retrying: "
                          + refusal.error().text());
                  poll(run, id, next);
                }));
  }

  /** The highest exit code of the job or its array, once all of it has finished. */
  private static OptionalInt outcome(Connection controller, long id) {
    List<JobView> records;
    try {
      records = controller.ask(new ListJobs(JobQuery.of(JobRef.of(id))));
    } catch (SlurmRefusal unknown) {
      throw CommandFailure.error("Job " + id + " no longer found and exit code not found");
    }
    if (!records.stream().allMatch(job -> job.status().isFinished())) {
      return OptionalInt.empty();
    }
    return records.stream()
        .map(job -> job.status().exit())
        .mapToInt(exit -> exit.signal() != 0 ? 1 : exit.code())
        .max();
  }
}
