package ctldsim.commands.submit;

import com.google.common.collect.ImmutableList;
import ctldsim.commands.Command;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.commands.Connection;
import ctldsim.commands.getopt.ManualTable;
import ctldsim.commands.submit.options.Client;
import ctldsim.commands.submit.options.ComponentOptions;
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
import ctldsim.protocol.job.JobQuery;
import ctldsim.protocol.job.JobRef;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.JobView;
import ctldsim.protocol.job.ListJobs;
import java.util.ArrayList;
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
    OptionReader.Typed typed = READER.readComponents(run);
    JobOptions first = typed.components().get(0);
    if (!Submitting.listChoices(first)) {
      JobOptions inherited = READER.inherited(run);
      JobOptions wrapping =
          typed.components().reverse().stream()
              .filter(each -> each.has(JobOption.WRAP))
              .findFirst()
              .orElse(first);
      withScript(wrapping, typed.operands(), script -> submit(script, inherited, typed));
    }
  }

  private static void submit(BatchScript script, JobOptions inherited, OptionReader.Typed typed) {
    CommandRun run = inherited.run();
    List<JobOptions> components =
        merge(script.readDirectives(READER, run), inherited, typed.components());
    components.forEach(JobOptions::explainAll);
    // Options of sbatch itself carry over, so the last component has them all.
    JobOptions options = components.get(components.size() - 1);
    if (script.hasForeignDirectives() && !options.has(JobOption.IGNORE_PBS)) {
      throw new NotModelledException("a #PBS or #BSUB directive without --ignore-pbs");
    }
    List<JobRequest> requests =
        components.stream()
            .map(each -> request(each, options.has(JobOption.WRAP), script, typed.operands()))
            .toList();
    if (options.has(JobOption.TEST_ONLY)) {
      Submitting.testOnly(options, requests);
    } else {
      run.connect(
          controller ->
              submitted(options, Submitting.submit(controller, options, requests).status()),
          refusal -> Submitting.fail(run, "Batch job submission failed: ", refusal));
    }
  }

  /**
   * The last part of the command line also holds for the script's components beyond it. The first
   * component begins with what carries over from any part (scenario lua-judges-each-component).
   */
  private static List<JobOptions> merge(
      List<JobOptions> directives, JobOptions inherited, List<JobOptions> typed) {
    List<JobOptions> components = new ArrayList<>();
    JobOptions none = new JobOptions(inherited.run());
    for (int offset = 0; offset < Math.max(directives.size(), typed.size()); offset++) {
      ComponentOptions.addNext(
          components,
          offset == 0 && typed.size() > 1 ? ComponentOptions.carriedFrom(typed) : none,
          offset < directives.size() ? directives.get(offset) : none,
          inherited,
          typed.get(Math.min(offset, typed.size() - 1)));
    }
    return components;
  }

  private static JobRequest request(
      JobOptions options, boolean wraps, BatchScript script, ImmutableList<String> operands) {
    String path = operands.isEmpty() ? null : options.run().path(operands.get(0));
    String nameless = wraps ? "wrap" : "sbatch";
    ImmutableList<String> arguments =
        operands.subList(Math.min(1, operands.size()), operands.size());
    return JobRequests.from(
            new ResourceOptions(options), path == null ? nameless : CommandRun.baseName(path), path)
        .work(new BatchWork.Script(script.text(), arguments, options.run().invocation().runtime()))
        .build();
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
