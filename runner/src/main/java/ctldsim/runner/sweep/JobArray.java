package ctldsim.runner.sweep;

import static java.util.Objects.requireNonNull;

import com.google.common.util.concurrent.Uninterruptibles;
import ctldsim.common.error.InputException;
import ctldsim.common.error.Notice;
import ctldsim.common.hostlist.Ranges;
import ctldsim.runner.report.OutputFile;
import ctldsim.runner.report.OutputKind;
import ctldsim.runner.report.Outputs;
import ctldsim.runner.scenario.read.HostFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;

/**
 * Hands a sweep's shards to a real Slurm, and gathers their results from the shared folder. The job
 * is named after that folder, so a later command finds it, and nothing else is remembered.
 */
public final class JobArray {
  private static final int LONGEST_PAUSE_SECONDS = 30;
  private static final int MOST_FAILED_QUERIES = 5;
  private static final int LOG_LINES = 6;

  /**
   * How the shards are submitted.
   *
   * @param command the main class and the arguments that every shard has
   * @param mostInArray the shards are split into arrays of this size, as MaxArraySize demands
   * @param throttle the most tasks that run at a time
   * @param waits whether to stay until the job has ended
   */
  public record Order(
      List<String> command,
      SbatchOptions options,
      int shards,
      int mostInArray,
      OptionalInt throttle,
      boolean waits) {}

  private final List<Run> runs;
  private final ResultFolder folder;
  private final Order order;
  private final SweepObserver observer;
  private final Path home;
  private final String name;
  private final NavigableMap<Integer, String> jobByFirstShard = new TreeMap<>();

  public JobArray(List<Run> runs, ResultFolder folder, Order order, SweepObserver observer) {
    this.runs = runs;
    this.folder = folder;
    this.order = order;
    this.observer = observer;
    try {
      this.home = folder.path().toRealPath().resolve("slurm");
    } catch (IOException failure) {
      throw HostFiles.unreadable(folder.path(), failure);
    }
    this.name = "ctldsim-" + Identity.digest(home.toString()).substring(0, 12);
  }

  /** Submits the shards that {@code results} lacks, unless they are in the queue already. */
  public void complete(Map<Run, RunResult> results) {
    Optional<String> earlier = queued();
    if (earlier.isPresent()) {
      observer.notice(Notice.note("job " + earlier.get() + " is still at work on this sweep"));
      follow(earlier.get(), results);
    }
    // The earlier job may have ended just now, or have been for fewer values or seeds.
    if (earlier.isEmpty() || order.waits()) {
      folder.gather(runs, results);
      if (results.size() < runs.size()) {
        submit(missingShards(results));
        follow(String.join(", ", jobByFirstShard.values()), results);
        if (order.waits() && results.size() < runs.size()) {
          throw failure(results);
        }
      }
    }
  }

  private BitSet missingShards(Map<Run, RunResult> results) {
    BitSet shards = new BitSet();
    for (int place = 0; place < runs.size(); place++) {
      if (!results.containsKey(runs.get(place))) {
        shards.set(place % order.shards());
      }
    }
    return shards;
  }

  private Optional<String> queued() {
    return RealSlurm.queued(name, order.options().clusters());
  }

  private void submit(BitSet shards) {
    for (int first = 0; first < order.shards(); first += order.mostInArray()) {
      BitSet tasks = shards.get(first, first + order.mostInArray());
      if (!tasks.isEmpty()) {
        submitArray(first, tasks);
      }
    }
  }

  private void submitArray(int firstShard, BitSet tasks) {
    Path script = home.resolve(firstShard == 0 ? "shard.sh" : "shard-" + firstShard + ".sh");
    Outputs.checkReplaceable("--out", script, OutputKind.SHARD_SCRIPT);
    OutputFile.write(script, ShardScript.text(order.command(), firstShard, order.shards()));
    String job = RealSlurm.submit(optionsFor(tasks), script);
    jobByFirstShard.put(firstShard, job);
    observer.notice(
        Notice.note(
            "submitted job "
                + job
                + " with "
                + tasks.cardinality()
                + " of "
                + order.shards()
                + " shards; the same command gathers them at any later time"));
  }

  private List<String> optionsFor(BitSet tasks) {
    List<String> options = new ArrayList<>(order.options().words());
    String throttle = order.throttle().isPresent() ? "%" + order.throttle().getAsInt() : "";
    options.add("--job-name=" + name);
    options.add("--array=" + Ranges.format(tasks) + throttle);
    options.add("--chdir=" + Path.of("").toAbsolutePath());
    options.add("--output=" + home.toString().replace("%", "%%") + "/%A_%a.log");
    // Slurm throttles each array by itself, so they must take turns.
    if (!throttle.isEmpty() && !jobByFirstShard.isEmpty()) {
      options.add("--dependency=afterany:" + jobByFirstShard.lastEntry().getValue());
    }
    return options;
  }

  /** Asks ever more seldom, to spare a controller that others use too. */
  private void follow(String job, Map<Run, RunResult> results) {
    int failedQueries = 0;
    boolean queued = true;
    for (int look = 0; order.waits() && queued && results.size() < runs.size(); look++) {
      observer.runsMade(results.size(), 0, runs.size());
      Uninterruptibles.sleepUninterruptibly(
          Duration.ofSeconds(Math.min(1 + look / 4, LONGEST_PAUSE_SECONDS)));
      try {
        queued = queued().isPresent();
        failedQueries = 0;
      } catch (InputException unanswered) {
        if (++failedQueries == MOST_FAILED_QUERIES) {
          throw new InputException(
              null, unanswered.problem(), "job " + job + " goes on; the same command gathers it");
        }
      }
      folder.gather(runs, results);
    }
  }

  private InputException failure(Map<Run, RunResult> results) {
    int shard = missingShards(results).nextSetBit(0);
    int task = shard % order.mostInArray();
    String job = requireNonNull(jobByFirstShard.get(shard - task));
    Path log = home.resolve(job + "_" + task + ".log");
    List<String> lines = new ArrayList<>();
    lines.add(
        "job "
            + job
            + " ended without "
            + (runs.size() - results.size())
            + " of the "
            + runs.size()
            + " runs");
    if (Files.isRegularFile(log)) {
      lines.add(log + " begins:");
      HostFiles.read(log).lines().limit(LOG_LINES).forEach(line -> lines.add("  " + line));
    } else {
      lines.add("there is no " + log + ": the shard never began, or its node lacks the folder");
    }
    return new InputException(
        null, String.join("\n", lines), "the same command submits what is missing again");
  }
}
