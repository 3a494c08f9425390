package ctldsim.runner.explore;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.collect.ImmutableMap;
import com.google.common.util.concurrent.Uninterruptibles;
import ctldsim.common.conf.NotedFiles;
import ctldsim.common.error.Notice;
import ctldsim.runner.report.ProgressBar;
import ctldsim.runner.scenario.play.BoundedSimulation;
import ctldsim.runner.scenario.write.ScenarioWriter;
import ctldsim.simulation.ClusterSetup;
import ctldsim.simulation.ClusterSetupBuilder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;

/** Searches a cluster for stories that do harm. The number of threads changes nothing it finds. */
public final class Explorer {
  private static final int STORIES_PER_BATCH = 100;

  private final ClusterSetup cluster;
  private final ScenarioWriter writer;
  private final StoryGenerator generator;
  private final Consumer<Notice> notices;

  /** Starts the cluster once, and throws an {@link InputException} if that fails. */
  public Explorer(
      ClusterSetup cluster, ScenarioWriter writer, Set<Fault> faults, Consumer<Notice> notices) {
    BoundedSimulation bounded = new BoundedSimulation(cluster, notices);
    bounded.begin();
    this.cluster = cluster;
    this.writer = writer;
    this.generator =
        new StoryGenerator(bounded.simulation().slurmctld().orElseThrow(), faults, cluster.seed());
    this.notices = notices;
  }

  /** Plays {@code runs} stories, and shrinks one of each group that did harm. */
  public Exploration explore(int runs, int threads, ProgressBar progress) {
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      SearchResults results = new SearchResults();
      List<Future<?>> batches = new ArrayList<>();
      for (long first = 0; first < runs; first += STORIES_PER_BATCH) {
        long from = first;
        batches.add(
            pool.submit(
                () -> play(from, Math.min(runs, from + STORIES_PER_BATCH), results), results));
      }
      for (int done = 0; done < batches.size(); done++) {
        progress.show("playing stories", done, batches.size());
        resultOf(batches.get(done));
      }
      if (!results.hadJob()) {
        notices.accept(
            Notice.warning(
                null,
                "the cluster accepted no job of any story, as happens where accounts are enforced; try --set AccountingStorageEnforce="));
      }
      List<Future<HarmFinding>> shrunk =
          results.titles().stream()
              .map(title -> pool.submit(() -> shrink(title, results)))
              .toList();
      List<HarmFinding> findings = new ArrayList<>();
      for (Future<HarmFinding> finding : shrunk) {
        progress.show("shrinking", findings.size(), shrunk.size());
        findings.add(resultOf(finding));
      }
      findings.sort(Comparator.comparing(finding -> finding.harm().kind()));
      return new Exploration(cluster, runs, results.harmful(), findings);
    } finally {
      pool.shutdownNow();
    }
  }

  private void play(long from, long to, SearchResults results) {
    StoryRunner runner = new StoryRunner(cluster, generator.recoverySeconds());
    for (long number = from; number < to; number++) {
      FaultStory story = generator.generate(number);
      results.add(number, story, runner.play(story));
    }
  }

  private HarmFinding shrink(String title, SearchResults results) {
    StoryRunner runner = new StoryRunner(cluster, generator.recoverySeconds());
    FaultStory shortest =
        results.examplesOf(title).stream()
            .map(
                story ->
                    Shrinker.shrink(
                        story, cluster.seed(), next -> runner.find(title, next).isPresent()))
            .min(
                Comparator.comparingInt((FaultStory story) -> story.elements().size())
                    .thenComparingInt(story -> story.steps().size()))
            .orElseThrow();
    // The finding must carry the files that job_submit.lua reads as it judges the story's jobs.
    NotedFiles files = new NotedFiles(cluster.files());
    ClusterSetup noting = ClusterSetupBuilder.builder(cluster).files(files).build();
    Harm harm =
        new StoryRunner(noting, generator.recoverySeconds()).find(title, shortest).orElseThrow();
    Map<String, String> carried = new LinkedHashMap<>(cluster.workFiles());
    files.noted().forEach((name, file) -> carried.putIfAbsent(name, file.text()));
    return new FindingWriter(
            ClusterSetupBuilder.builder(cluster).workFiles(ImmutableMap.copyOf(carried)).build(),
            writer)
        .write(shortest, harm, results.countOf(title));
  }

  private static <T> T resultOf(Future<T> work) {
    try {
      return requireNonNull(Uninterruptibles.getUninterruptibly(work));
    } catch (ExecutionException failure) {
      Throwables.throwIfUnchecked(requireNonNull(failure.getCause()));
      throw new IllegalStateException(failure);
    }
  }
}
