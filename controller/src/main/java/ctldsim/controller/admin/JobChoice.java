package ctldsim.controller.admin;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.ImmutableIntArray;
import ctldsim.common.error.InputException;
import ctldsim.common.hostlist.Ranges;
import ctldsim.controller.job.Job;
import ctldsim.controller.job.JobTable;
import ctldsim.protocol.job.ArrayPlace;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A job, a whole array, or some tasks of an array, as a command line names them.
 *
 * @param tasks lowest first; empty for the job, or for every task
 */
public record JobChoice(long id, ImmutableIntArray tasks) {
  private static final Pattern FORM =
      Pattern.compile("(\\d{1,10})(?:_(?:\\*|([\\d-]+)|\\[([\\d,-]+)]))?");

  public static JobChoice of(long id) {
    return new JobChoice(id, ImmutableIntArray.of());
  }

  /** Reads {@code 7}, {@code 7_*}, {@code 7_3} or {@code 7_[1,3-5]}. */
  public static Optional<JobChoice> parse(String text) {
    Matcher match = FORM.matcher(text);
    if (!match.matches() || Long.parseLong(match.group(1)) == 0) {
      return Optional.empty();
    }
    long id = Long.parseLong(match.group(1));
    String ranges = match.group(2) != null ? match.group(2) : match.group(3);
    if (ranges == null) {
      return Optional.of(of(id));
    }
    try {
      IntStream tasks = Ranges.parse(ranges).stream().sorted().distinct();
      return Optional.of(new JobChoice(id, ImmutableIntArray.copyOf(tasks)));
    } catch (InputException malformed) {
      return Optional.empty();
    }
  }

  /** Names exactly what the record {@code job} stands for. */
  public static JobChoice exactly(Job job) {
    ArrayPlace array = job.status().array();
    return array == null ? of(job.id()) : new JobChoice(array.arrayId(), array.tasks());
  }

  /** The records that it names, in whole or in part, with a gathered one first. */
  public ImmutableList<Job> recordsIn(JobTable jobs) {
    Collection<Job> array = jobs.ofArray(id);
    if (array.isEmpty() && tasks.isEmpty()) {
      return jobs.find(id).stream().collect(toImmutableList());
    }
    return array.stream()
        .filter(job -> !tasksIn(job).isEmpty())
        .sorted(Comparator.comparing(job -> !requireNonNull(job.status().array()).gathered()))
        .collect(toImmutableList());
  }

  /** Those of a record's tasks that it names. */
  public ImmutableIntArray tasksIn(Job job) {
    ArrayPlace array = job.status().array();
    if (array == null) {
      return ImmutableIntArray.of();
    }
    return tasks.isEmpty()
        ? array.tasks()
        : ImmutableIntArray.copyOf(
            array.tasks().stream()
                .filter(task -> Collections.binarySearch(tasks.asList(), task) >= 0));
  }

  /** Whether it names all that the record {@code job} stands for. */
  boolean covers(Job job) {
    ArrayPlace array = job.status().array();
    return array == null || tasksIn(job).length() == array.tasks().length();
  }
}
