package ctldsim.commands.sacct;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import ctldsim.commands.Command;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.commands.getopt.ManualTable;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.process.Output;
import ctldsim.controller.slurmdbd.JobHistory;
import ctldsim.controller.slurmdbd.RunRecord;
import ctldsim.protocol.job.ArrayPlace;
import ctldsim.protocol.job.JobStatus;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Lists recorded jobs and their steps. It asks accounting, so the controller may be down. */
public final class Sacct implements Command {
  private static final int NAMES_IN_A_LINE = 4;
  private static final int NAME_WIDTH = 20;

  private static final Comparator<JobStatus> ORDER =
      Comparator.comparingLong(JobStatus::submitTime)
          .thenComparing(
              job -> Optional.ofNullable(job.array()).map(ArrayPlace::arrayId).orElse(0L))
          .thenComparing(
              job ->
                  Optional.ofNullable(job.array())
                      .filter(array -> !array.gathered())
                      .map(ArrayPlace::task)
                      .orElse(Integer.MAX_VALUE))
          .thenComparingLong(JobStatus::id);

  @Override
  public void start(CommandRun run) {
    SacctOptions options = SacctOptions.read(run);
    SlurmConf conf = run.cluster().config().slurm();
    if (options.listsFields) {
      listFields(run.stdout());
    } else if (conf.text(ConfKey.ACCOUNTING_STORAGE_TYPE)
        .filter(type -> type.endsWith("slurmdbd"))
        .isEmpty()) {
      throw CommandFailure.plain(1, "Slurm accounting storage is disabled");
    } else {
      Query query = new Query(options, conf, options.filter.window(), run.now());
      new ReportColumns(options).print(rows(run.cluster().jobHistory(), query), run.stdout());
    }
    run.exit(0);
  }

  private static void listFields(Output out) {
    for (List<RecordField> line : Lists.partition(RecordFields.all(), NAMES_IN_A_LINE)) {
      out.line(
          line.stream()
              .map(field -> Strings.padEnd(field.name(), NAME_WIDTH, ' '))
              .collect(joining()));
    }
  }

  private static List<RecordRow> rows(JobHistory history, Query query) {
    SacctOptions options = query.options();
    List<RecordRow> rows = new ArrayList<>();
    for (RunRecord run : runs(history, query)) {
      JobStatus job = run.status();
      if (options.filter.wantsJobRow(job)) {
        (options.expandsArrays ? eachTask(job) : Stream.of(job))
            .forEach(task -> rows.add(new RecordRow(query, run, task, null)));
      }
      if (options.withSteps) {
        run.steps().stream()
            .filter(step -> options.filter.wantsStep(job, step.step().suffix()))
            .sorted(Comparator.comparing(step -> step.step().isNumbered()))
            .forEach(step -> rows.add(new RecordRow(query, run, job, step)));
      }
    }
    return rows;
  }

  /** Without {@code --duplicates}, only the last of a job's runs that pass the filters. */
  private static List<RunRecord> runs(JobHistory history, Query query) {
    List<RunRecord> found = new ArrayList<>();
    Set<Long> seen = new HashSet<>();
    for (RunRecord run : Lists.reverse(history.runs())) {
      if (query.options().filter.accepts(run, query.window())
          && (seen.add(run.status().id()) || run.isResized() || query.options().withDuplicates)) {
        found.add(run);
      }
    }
    return ImmutableList.sortedCopyOf(
        Comparator.comparing(RunRecord::status, ORDER), Lists.reverse(found));
  }

  private static Stream<JobStatus> eachTask(JobStatus job) {
    ArrayPlace array = job.array();
    return array == null
        ? Stream.of(job)
        : array.tasks().stream()
            .mapToObj(task -> job.toBuilder().array(array.single(task)).build());
  }

  @Override
  public List<ManualTable> manual() {
    return List.of(
        SacctOptions.TABLE.manual(),
        SacctOptions.VARIABLES.manual(),
        new ManualTable(
            "Fields",
            RecordFields.all().stream().map(RecordField::row).collect(toImmutableList())));
  }
}
