package ctldsim.commands.squeue;

import ctldsim.commands.ClusterOption;
import ctldsim.commands.Command;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.commands.Connection;
import ctldsim.commands.getopt.ManualTable;
import ctldsim.commands.jobdata.JobData;
import ctldsim.commands.jobdata.StepData;
import ctldsim.commands.layout.FieldTable;
import ctldsim.commands.layout.Layout;
import ctldsim.commands.show.JobListing;
import ctldsim.commands.show.PrivatePartitions;
import ctldsim.commands.show.StateNames;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.format.SlurmTime;
import ctldsim.protocol.ShowConfig;
import ctldsim.protocol.job.JobView;
import ctldsim.protocol.job.ListJobs;
import ctldsim.protocol.step.StepView;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Lists the controller's jobs, or with {@code --steps} their steps. */
public final class Squeue implements Command {
  private static final String USUAL = "%.18i %.9P %.8j %.8u %.2t %.10M %.6D %R";
  private static final String LONG = "%.18i %.9P %.8j %.8u %.8T %.10M %.9l %.6D %R";
  private static final String START = "%.18i %.9P %.8j %.8u %.2t %.19S %.6D %20Y %R";
  private static final String ONLY_STATE = "%.18i %.2t";
  private static final String STEPS = "%.15i %.8j %.9P %.8u %.9M %N";

  @Override
  public void start(CommandRun run) {
    SqueueOptions options = SqueueOptions.read(run);
    ClusterOption.resolve(run, options.clusters);
    if (options.listsStates) {
      StateNames.all().forEach(run.stdout()::line);
      run.exit(0);
    } else if (options.fieldHelp != null) {
      options.fieldHelp.print(
          options.listsSteps ? StepFields.TABLE : JobFields.TABLE, run.stdout());
      run.exit(0);
    } else {
      ask(run, options);
    }
  }

  private static void ask(CommandRun run, SqueueOptions options) {
    String call = options.listsSteps ? "slurm_get_job_steps" : "slurm_load_jobs";
    run.connect(
        controller -> list(run, controller, options),
        refusal -> {
          throw CommandFailure.plain(1, call + " error: " + refusal.error().text());
        });
  }

  private static void list(CommandRun run, Connection controller, SqueueOptions options) {
    JobFilter filter = new JobFilter(controller, options, run.user());
    SlurmConf conf = controller.ask(new ShowConfig()).slurm();
    if (options.listsSteps) {
      printSteps(
          run, conf, options, filter.steps(JobListing.stepsOrNone(controller, options.query())));
    } else {
      printJobs(run, conf, options, filter.jobs(controller.ask(new ListJobs(options.query()))));
      if (options.format == null && !options.onlyState) {
        PrivatePartitions.errorOf(controller)
            .ifPresent(error -> run.stderr().line("slurm_load_partitions: " + error));
      }
    }
    run.exit(0);
  }

  private static void printJobs(
      CommandRun run, SlurmConf conf, SqueueOptions options, List<JobView> jobs) {
    if (options.format == null) {
      JobRows rows = new JobRows(conf.clusterName(), options);
      print(run, options, JobFields.TABLE, usualFormat(options), () -> rows.of(jobs));
    } else if (options.onlyState) {
      JobData.states(jobs).withOperandsLast(options.operands).print(run, options.format);
    } else {
      JobData.answer(conf, jobs, run.now())
          .withOperandsLast(options.operands)
          .print(run, options.format);
    }
  }

  private static void printSteps(
      CommandRun run, SlurmConf conf, SqueueOptions options, List<StepView> steps) {
    if (options.format == null) {
      print(
          run,
          options,
          StepFields.TABLE,
          STEPS,
          () -> StepRow.list(conf.clusterName(), steps, options));
    } else {
      StepData.answer(conf, steps, run.now())
          .withOperandsLast(options.operands)
          .print(run, options.format);
    }
  }

  private static String usualFormat(SqueueOptions options) {
    if (options.showsStart) {
      return START;
    }
    if (options.onlyState) {
      return ONLY_STATE;
    }
    return options.isLong ? LONG : USUAL;
  }

  /** The header comes before the rows are sorted, and so before a complaint about a sort key. */
  private static <T> void print(
      CommandRun run,
      SqueueOptions options,
      FieldTable<T> fields,
      String usual,
      Supplier<List<T>> rows) {
    String kind = options.listsSteps ? "job step" : "job";
    Consumer<String> complaint =
        field -> run.error("Invalid " + kind + " format specification: " + field);
    Layout<T> layout =
        options.fieldNames != null
            ? Layout.ofNames(options.fieldNames, fields, complaint)
            : Layout.ofLetters(
                Objects.requireNonNullElse(options.letters, usual), fields, complaint);
    if (options.isLong && options.withHeader) {
      run.stdout().line(SlurmTime.dateLine(run.now()));
    }
    ClusterOption.announce(run, options.clusters, options.withHeader);
    layout.print(List.of(), options.withHeader, run.stdout());
    layout.print(rows.get(), /* withHeader= */ false, run.stdout());
  }

  @Override
  public List<ManualTable> manual() {
    return List.of(
        SqueueOptions.TABLE.manual(),
        SqueueOptions.VARIABLES.manual(),
        JobFields.TABLE.manual(),
        StepFields.TABLE.manual());
  }
}
