package ctldsim.runner.html;

import com.google.common.collect.ImmutableList;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.job.PriorityChanged;
import ctldsim.runner.replay.Capacity;
import ctldsim.runner.replay.JobGrouping;
import ctldsim.runner.replay.JobOutcome;
import ctldsim.runner.replay.RecordComparison;
import ctldsim.runner.replay.ReplayObserver;
import ctldsim.runner.replay.ReplayResult;
import ctldsim.runner.replay.ReplayText;
import ctldsim.runner.report.TextTable;
import ctldsim.runner.scenario.play.SetupPlay;
import ctldsim.runner.workload.Workload;
import ctldsim.simulation.Simulation;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The page of {@code ctldsim replay}. It holds only totals, so its size does not grow with the
 * trace.
 */
public final class ReplayPage implements ReplayObserver {
  /** What {@code --compare} found. */
  record BesideRecord(TextTable table, List<String> verdict, boolean trusted) {}

  /** The {@code origin} is the date of the first submission, if the trace has dates. */
  record Report(
      Premises premises,
      List<String> summary,
      @Nullable BesideRecord comparison,
      @Nullable Long origin,
      TextTable figures,
      List<TextTable> groups,
      TextTable bill,
      long binSeconds,
      List<ReplayCharts.Chart> overTime,
      List<Waits.Chart> distributions) {}

  private final ReplayCharts overTime = new ReplayCharts();
  private final Waits waits = new Waits();
  private Capacity capacity = new Capacity(0, 0);
  private boolean hasDates;

  @Override
  public void beginning(Simulation simulation, Workload workload) {
    capacity = Capacity.of(SetupPlay.nodesAtStartOf(simulation));
    hasDates = workload.hasDates();
    simulation.journal().subscribeWithout(PriorityChanged.class, overTime::read);
  }

  @Override
  public void ended(JobOutcome outcome) {
    Allocation allocation = outcome.allocation();
    if (allocation != null) {
      waits.add(outcome.start().orElseThrow() - outcome.submit(), allocation.tres().cpus());
    }
  }

  /** The page, once the replay that it has observed is over. */
  public String html(
      String title,
      Premises premises,
      ReplayResult result,
      Set<JobGrouping> groupings,
      Optional<RecordComparison.Result> comparison) {
    return Page.REPLAY.showing(
        title,
        new Report(
            premises,
            summary(result),
            comparison.map(ReplayPage::besideRecord).orElse(null),
            hasDates ? overTime.origin() : null,
            figures(result),
            groupings.stream().map(grouping -> ReplayText.groups(result, grouping)).toList(),
            bill(result),
            overTime.binSeconds(),
            overTime.charts(capacity),
            waits.charts()));
  }

  private static BesideRecord besideRecord(RecordComparison.Result comparison) {
    return new BesideRecord(
        ReplayText.table(comparison),
        ReplayText.verdict(comparison),
        comparison.doubts().isEmpty());
  }

  private static List<String> summary(ReplayResult result) {
    List<String> summary = new ArrayList<>();
    summary.add(result.overall().jobs() + " submitted, " + result.skippedInAll() + " skipped");
    result
        .states()
        .forEach(
            (state, jobs) ->
                summary.add(
                    jobs + " " + (state == JobState.PENDING ? "could never start" : state.name())));
    result.skipped().forEach((cause, jobs) -> summary.add(jobs + " skipped, " + cause));
    return summary;
  }

  /** The first row is that of all jobs. */
  private static TextTable figures(ReplayResult result) {
    Map<String, String> overall = ReplayText.figures(result, result.overall());
    List<TextTable.Row> rows = new ArrayList<>();
    rows.add(new TextTable.Row(headed("Overall", overall.values()), true));
    result
        .partitions()
        .forEach(
            (name, measures) ->
                rows.add(
                    new TextTable.Row(
                        headed(name, ReplayText.figures(result, measures).values()), false)));
    return new TextTable(headed("Partition", overall.keySet()), rows);
  }

  private static TextTable bill(ReplayResult result) {
    List<TextTable.Row> rows = new ArrayList<>();
    ReplayText.bill(result)
        .forEach(
            (label, value) -> rows.add(new TextTable.Row(List.of(label, value.toString()), false)));
    return new TextTable(List.of("Figure", "Value"), rows);
  }

  private static List<String> headed(String head, Collection<String> cells) {
    return ImmutableList.<String>builder().add(head).addAll(cells).build();
  }
}
