package ctldsim.runner.forecast;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import ctldsim.common.error.InputException;
import ctldsim.common.error.Notice;
import ctldsim.common.hostlist.HostList;
import ctldsim.simulation.ClusterSetup;
import ctldsim.simulation.ClusterSetupBuilder;
import ctldsim.simulation.CommandLine;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;

/** Plays a queue once for each seed, with and without some commands, and gathers the results. */
public final class Forecaster {
  private final ClusterSetup cluster;
  private final JobChoice choice;
  private final Optional<RunTimes> history;
  private final int seeds;
  private final ForecastObserver observer;
  private final Set<Task> running = new HashSet<>();

  public Forecaster(
      ClusterSetup cluster,
      JobChoice choice,
      Optional<RunTimes> history,
      int seeds,
      ForecastObserver observer) {
    this.cluster = cluster;
    this.choice = choice;
    this.history = history;
    this.seeds = seeds;
    this.observer = observer;
  }

  public Forecast forecast(List<CommandLine> commands) {
    ListMultimap<Task, PredictedStart> with = play(commands, "forecasting");
    checkChoice(with.keySet());
    Optional<ListMultimap<Task, PredictedStart>> without =
        commands.isEmpty() ? Optional.empty() : Optional.of(play(List.of(), "without --do"));
    return new Forecast(
        cluster.start(),
        commands.stream().map(CommandLine::text).collect(toImmutableList()),
        seeds,
        history.isPresent(),
        with.keySet().stream()
            .map(
                task ->
                    row(
                        task,
                        with.get(task),
                        without.map(other -> startOf(task, other)).orElse(OptionalLong.empty())))
            .collect(toImmutableList()));
  }

  /** The prospects of each job, soonest first. */
  private ListMultimap<Task, PredictedStart> play(List<CommandLine> commands, String stage) {
    ListMultimap<Task, PredictedStart> all =
        MultimapBuilder.treeKeys().arrayListValues(seeds).build();
    for (int round = 0; round < seeds; round++) {
      ClusterSetup seeded =
          ClusterSetupBuilder.builder(cluster).seed(cluster.seed() + round).build();
      WaitingJobs jobs =
          new QueuePlay(seeded, choice, history, observer)
              .play(
                  commands, seeds == 1 ? stage : stage + ", seed " + (round + 1) + " of " + seeds);
      jobs.prospects().forEach(all::put);
      running.addAll(jobs.running());
    }
    all.keySet()
        .forEach(task -> all.get(task).sort(Comparator.comparingLong(PredictedStart::start)));
    return all;
  }

  private void checkChoice(Set<Task> listed) {
    for (String job : choice.jobs()) {
      if (listed.stream().anyMatch(task -> task.isNamedBy(job))) {
        continue;
      }
      if (running.stream().noneMatch(task -> task.isNamedBy(job))) {
        throw new InputException(
            "no job " + job + (choice.users().isEmpty() ? "" : " of those users") + " is waiting");
      }
      observer.notice(Notice.note("job " + job + " has its nodes already"));
    }
  }

  /** A job that only the commands put back into the queue has its nodes without them. */
  private OptionalLong startOf(Task task, ListMultimap<Task, PredictedStart> future) {
    if (future.containsKey(task)) {
      return OptionalLong.of(median(future.get(task)).start());
    }
    return running.contains(task) ? OptionalLong.of(0) : OptionalLong.empty();
  }

  private static PredictedStart median(List<PredictedStart> sorted) {
    return sorted.get((sorted.size() - 1) / 2);
  }

  private static Forecast.Row row(
      Task task, List<PredictedStart> sorted, OptionalLong startWithout) {
    PredictedStart likely = median(sorted);
    return new Forecast.Row(
        task.toString(),
        likely.user(),
        likely.start(),
        sorted.get(0).start(),
        sorted.get(sorted.size() - 1).start(),
        HostList.compressSorted(likely.nodes()),
        likely.reason(),
        startWithout);
  }
}
