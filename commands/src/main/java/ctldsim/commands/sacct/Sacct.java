package ctldsim.commands.sacct;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import ctldsim.commands.Command;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.commands.getopt.ManualTable;
import ctldsim.commands.json.DataAnswer;
import ctldsim.commands.json.DataFormat;
import ctldsim.commands.json.DataMap;
import ctldsim.commands.report.Columns;
import ctldsim.commands.report.KnownQos;
import ctldsim.commands.show.ListingStyle;
import ctldsim.commands.show.Words;
import ctldsim.common.error.Notice;
import ctldsim.protocol.accounting.AccountingStorage;
import ctldsim.protocol.accounting.DbdRequest;
import ctldsim.protocol.accounting.QosQuery;
import ctldsim.protocol.accounting.RunQuery;
import ctldsim.protocol.accounting.RunView;
import ctldsim.protocol.accounting.Slurmdbd;
import ctldsim.protocol.job.ArrayPlace;
import ctldsim.protocol.job.JobRef;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.PendingReason;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Lists recorded jobs and their steps. It asks slurmdbd, so the controller may be down. */
public final class Sacct implements Command {
  private static final int NAME_WIDTH = 20;
  private static final ImmutableList<String> BASE_STATES =
      Words.of(
          "PENDING,RUNNING,SUSPENDED,COMPLETED,CANCELLED,FAILED,TIMEOUT,NODE_FAIL,PREEMPTED,"
              + "BOOT_FAIL,DEADLINE,OUT_OF_MEMORY");

  @Override
  public void start(CommandRun run) {
    SacctOptions options = SacctOptions.read(run);
    if (options.about.answers(run, this)) {
      return;
    }
    if (options.listsFields) {
      Columns.printNames(
          Lists.transform(RecordFields.all(), RecordField::name), NAME_WIDTH, run.stdout());
    } else if (options.listsStates) {
      Columns.printNames(BASE_STATES, NAME_WIDTH, run.stdout());
    } else if (AccountingStorage.isSlurmdbd(run.cluster().config().slurm())) {
      list(run, options);
    } else {
      throw CommandFailure.plain(1, "Slurm accounting storage is disabled");
    }
    run.exit(0);
  }

  private static void list(CommandRun run, SacctOptions options) {
    Slurmdbd slurmdbd = run.cluster().slurmdbd();
    RunQuery asked = options.filter.query();
    Optional<String> badQos =
        KnownQos.complaintAbout(
            asked.qos(),
            KnownQos.namesOf(slurmdbd.handle(run.user(), new DbdRequest.ListQos(QosQuery.ALL))));
    if (badQos.isPresent()) {
      run.error(badQos.get());
      throw RunFilter.fatal("problem processing qos list");
    }
    asked.reasons().stream()
        .filter(word -> PendingReason.parse(word).isEmpty())
        .map(word -> Notice.note("sacct --reason: " + word + " is not a reason that is modelled"))
        .forEach(run.cluster()::notice);
    Query query =
        new Query(
            options,
            new ListingStyle(run),
            run.cluster().config().slurm(),
            asked.window(),
            run.now());
    if (options.storedText != null) {
      options.storedText.print(run, query, asked);
      return;
    }
    List<RunView> runs = slurmdbd.handle(run.user(), new DbdRequest.ListRuns(asked));
    DataFormat format = options.dataFormat;
    if (format == null) {
      new ReportColumns(options).print(rows(runs, asked, query), run.stdout());
    } else {
      RunData data = new RunData(query, slurmdbd.handle(run.user(), new DbdRequest.ShowCluster()));
      new DataAnswer(new DataMap().put("jobs", Lists.transform(runs, data::of))).print(run, format);
    }
  }

  private static List<RecordRow> rows(List<RunView> runs, RunQuery asked, Query query) {
    SacctOptions options = query.options();
    List<RecordRow> rows = new ArrayList<>();
    for (RunView run : runs) {
      JobStatus job = run.status();
      // Of a job that is named only with steps, as in 7.0, only those steps are listed.
      List<JobRef> names = asked.naming(job).toList();
      if (names.isEmpty() || names.stream().anyMatch(ref -> ref.step() == null)) {
        (options.expandsArrays ? eachTask(job) : Stream.of(job))
            .forEach(task -> rows.add(new RecordRow(query, run, task, null)));
      }
      if (options.withSteps) {
        run.steps().forEach(step -> rows.add(new RecordRow(query, run, job, step)));
      }
    }
    return rows;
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
