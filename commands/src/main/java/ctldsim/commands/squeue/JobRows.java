package ctldsim.commands.squeue;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Sets;
import com.google.common.primitives.ImmutableIntArray;
import ctldsim.common.error.InputException;
import ctldsim.protocol.job.ArrayPlace;
import ctldsim.protocol.job.JobView;
import ctldsim.protocol.job.PendingReason;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes the lines of the queue from the views of jobs, whose arrays it folds or unfolds. */
final class JobRows {
  private static final int MOST_UNFOLDED = 100_000;

  private final String cluster;

  private final SqueueOptions options;

  JobRows(String cluster, SqueueOptions options) {
    this.cluster = cluster;

    this.options = options;
  }

  List<JobRow> of(List<JobView> jobs) {
    List<JobRow> rows = new ArrayList<>();
    jobs.forEach(job -> rows.addAll(rowsOf(job)));
    if (!options.expandsArrays) {
      foldPendingTasks(rows);
    }
    JobOrder.sort(
        rows, Objects.requireNonNullElse(options.sort, options.showsStart ? "S" : "P,t,-p"));
    return options.expandsArrays ? unfoldAll(rows) : rows;
  }

  private static List<JobRow> unfoldAll(List<JobRow> rows) {
    long tasks =
        rows.stream()
            .map(row -> row.status().array())
            .mapToLong(array -> array == null ? 1 : array.tasks().length())
            .sum();
    if (tasks > MOST_UNFOLDED) {
      throw new InputException("squeue --array would pass the limit of " + MOST_UNFOLDED + " rows");
    }
    return rows.stream().flatMap(JobRows::unfold).toList();
  }

  private List<JobRow> rowsOf(JobView job) {
    JobRow row = new JobRow(cluster, options, job, job.ranks(), job.reason().text());
    return options.perPartition
        ? job.ranks().stream()
            .filter(rank -> options.showsPartition(rank.partition()))
            .map(row::inPartition)
            .toList()
        : List.of(row);
  }

  /** A pending task with a record of its own rejoins its array's line, and adds its reason. */
  private static void foldPendingTasks(List<JobRow> rows) {
    Map<List<?>, Integer> gathered = new HashMap<>();
    for (int place = 0; place < rows.size(); place++) {
      ArrayPlace array = rows.get(place).status().array();
      if (array != null && array.gathered() && rows.get(place).status().isPending()) {
        gathered.put(likeness(rows.get(place), array), place);
      }
    }
    Set<JobRow> folded = Sets.newIdentityHashSet();
    for (JobRow row : List.copyOf(rows)) {
      ArrayPlace array = row.status().array();
      if (array != null && !array.gathered() && row.status().isPending()) {
        Integer place = gathered.get(likeness(row, array));
        if (place != null) {
          rows.set(place, join(rows.get(place), array.task(), row.job().reason()));
          folded.add(row);
        }
      }
    }
    rows.removeIf(folded::contains);
  }

  private static List<?> likeness(JobRow row, ArrayPlace array) {
    return List.of(array.arrayId(), row.request().name(), row.partitionText());
  }

  private static JobRow join(JobRow row, int task, PendingReason added) {
    String reason = added.withoutDetails().text();
    boolean isShown =
        row.job().reason().withoutDetails().equals(added.withoutDetails())
            || row.reason().contains(reason);
    ArrayPlace array = requireNonNull(row.status().array());
    IntStream tasks = IntStream.concat(array.tasks().stream(), IntStream.of(task)).sorted();
    return row.withTasks(array.withTasks(ImmutableIntArray.copyOf(tasks)).withThrottle(0))
        .withReason(isShown ? row.reason() : row.reason() + "," + reason);
  }

  private static Stream<JobRow> unfold(JobRow row) {
    ArrayPlace array = row.status().array();
    return array == null || array.tasks().isEmpty()
        ? Stream.of(row)
        : array.tasks().stream().mapToObj(task -> row.withTasks(array.single(task)));
  }
}
