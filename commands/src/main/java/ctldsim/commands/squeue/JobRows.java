package ctldsim.commands.squeue;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Sets;
import com.google.common.primitives.ImmutableIntArray;
import ctldsim.commands.show.JobSelector;
import ctldsim.common.error.InputException;
import ctldsim.controller.Controller;
import ctldsim.controller.job.Job;
import ctldsim.controller.job.JobTable;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.job.ArrayPlace;
import ctldsim.protocol.job.JobStatus;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes the lines of the queue from the controller's records, whose arrays it folds or unfolds. */
final class JobRows {
  private static final int MOST_UNFOLDED = 100_000;

  private final Controller controller;
  private final JobTable jobs;
  private final JobFilter filter;
  private final SqueueOptions options;
  private final List<Job> records;

  JobRows(Controller controller, JobFilter filter, SqueueOptions options) {
    this.controller = controller;
    this.jobs = controller.context().jobs();
    this.filter = filter;
    this.options = options;
    this.records = records();
  }

  List<JobRow> list() {
    List<JobRow> rows = new ArrayList<>();
    for (Job job : records) {
      if (filter.accepts(job.status())) {
        rows.addAll(rowsOf(job));
      }
    }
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

  /** The records in the order in which the controller sends them, which decides ties. */
  private List<Job> records() {
    if (options.selectors.size() != 1) {
      return inOrderOfCreation();
    }
    long id = options.selectors.get(0).id();
    if (jobs.ofArray(id).isEmpty()) {
      return List.of(jobs.find(id).orElseThrow(() -> new SlurmRefusal(SlurmError.INVALID_JOB_ID)));
    }
    return ImmutableList.sortedCopyOf(
        Comparator.comparingLong(Job::id).reversed(), jobs.ofArray(id));
  }

  /** A task that leaves its array takes over the array's place, and the rest goes to the end. */
  private List<Job> inOrderOfCreation() {
    List<Job> ordered = new ArrayList<>();
    Map<Long, Integer> placeOfRest = new HashMap<>();
    for (Job job : jobs.all()) {
      ordered.add(job);
      ArrayPlace array = job.status().array();
      if (array != null) {
        Integer before = placeOfRest.put(array.arrayId(), ordered.size() - 1);
        if (before != null) {
          Collections.swap(ordered, before, ordered.size() - 1);
        }
      }
    }
    return ordered;
  }

  private List<JobRow> rowsOf(Job job) {
    JobStatus status = job.status();
    JobRow row =
        withAskedTasks(
            new JobRow(
                controller,
                options,
                job,
                status,
                status.partitions(),
                job.obstacle().reason().text()));
    return options.perPartition
        ? status.partitions().stream().filter(filter::showsPartition).map(row::inPartition).toList()
        : List.of(row);
  }

  /** {@code -j 1_4,1_5} shows only those of the tasks that still share a record. */
  private JobRow withAskedTasks(JobRow row) {
    ArrayPlace array = row.status().array();
    List<OptionalInt> asked =
        options.selectors.stream()
            .filter(selector -> selector.matches(row.status()))
            .map(JobSelector::task)
            .toList();
    if (array == null || asked.isEmpty() || asked.contains(OptionalInt.empty())) {
      return row;
    }
    ImmutableIntArray tasks =
        ImmutableIntArray.copyOf(
            asked.stream().mapToInt(OptionalInt::getAsInt).sorted().distinct());
    return row.withTasks(
        tasks.length() == 1 ? array.single(tasks.get(0)) : array.withTasks(tasks).withThrottle(0));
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
          rows.set(place, join(rows.get(place), array.task(), row.reason()));
          folded.add(row);
        }
      }
    }
    rows.removeIf(folded::contains);
  }

  private static List<?> likeness(JobRow row, ArrayPlace array) {
    return List.of(array.arrayId(), row.request().name(), row.partitions());
  }

  private static JobRow join(JobRow row, int task, String reason) {
    ArrayPlace array = requireNonNull(row.status().array());
    IntStream tasks = IntStream.concat(array.tasks().stream(), IntStream.of(task)).sorted();
    return row.withTasks(array.withTasks(ImmutableIntArray.copyOf(tasks)).withThrottle(0))
        .withReason(row.reason().contains(reason) ? row.reason() : row.reason() + "," + reason);
  }

  private static Stream<JobRow> unfold(JobRow row) {
    ArrayPlace array = row.status().array();
    return array == null
        ? Stream.of(row)
        : array.tasks().stream().mapToObj(task -> row.withTasks(array.single(task)));
  }
}
