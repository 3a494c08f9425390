package ctldsim.protocol.job;

import com.google.common.base.CharMatcher;
import com.google.common.primitives.ImmutableIntArray;
import ctldsim.common.error.InputException;
import ctldsim.common.hostlist.Ranges;
import java.util.Collections;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A job, an array, some of its tasks or a step, as a command line names it.
 *
 * @param sluid if it was named by one, which fits only one run of one record
 * @param tasks lowest first; empty for a plain job, and for every task of an array
 * @param component the offset after the plus that names a part of a heterogeneous job
 * @param step what follows the dot, such as {@code 0} or {@code batch}
 */
public record JobRef(
    long id,
    @Nullable Sluid sluid,
    ImmutableIntArray tasks,
    OptionalInt component,
    @Nullable String step) {
  private static final Pattern FORM =
      Pattern.compile(
          "(?:(?<sluid>s\\w+)|(?<id>0*[1-9]\\d{0,9})"
              + "(?:_(?:\\*|(?<range>[\\d-]+)|\\[(?<ranges>[\\d,-]+)])|\\+(?<component>\\d{1,9}))?)"
              + "(?:\\.(?<step>\\d{1,9}|batch|extern|interactive))?");

  public static JobRef of(long id) {
    return ofTasks(id, ImmutableIntArray.of());
  }

  public static JobRef ofTasks(long arrayId, ImmutableIntArray tasks) {
    return new JobRef(arrayId, null, tasks, OptionalInt.empty(), null);
  }

  /** Names a job that is no array, and of a heterogeneous job only this component. */
  public static JobRef ofRecord(JobStatus job) {
    HetPlace het = job.het();
    return het == null
        ? of(job.id())
        : new JobRef(
            het.leaderId(), null, ImmutableIntArray.of(), OptionalInt.of(het.offset()), null);
  }

  /** Names exactly what the record {@code job} stands for. */
  public static JobRef exactly(JobStatus job) {
    ArrayPlace array = job.array();
    return array == null ? of(job.id()) : ofTasks(array.arrayId(), array.tasks());
  }

  /**
   * Reads {@code 7}, {@code 7_3}, {@code 7_[1,3-5]}, {@code 7_*}, {@code 7+1} or a SLUID, each with
   * or without a step such as {@code .0} or {@code .batch}.
   */
  public static Optional<JobRef> parse(String text) {
    Matcher parts = FORM.matcher(text);
    if (!parts.matches()) {
      return Optional.empty();
    }
    String step = parts.group("step");
    if (parts.group("sluid") != null) {
      return Sluid.parse(parts.group("sluid"))
          .map(
              sluid ->
                  new JobRef(
                      sluid.jobId(), sluid, ImmutableIntArray.of(), OptionalInt.empty(), step));
    }
    long id = Long.parseLong(parts.group("id"));
    String offset = parts.group("component");
    OptionalInt component =
        offset == null ? OptionalInt.empty() : OptionalInt.of(Integer.parseInt(offset));
    String ranges = parts.group("range") != null ? parts.group("range") : parts.group("ranges");
    return parseTasks(ranges).map(tasks -> new JobRef(id, null, tasks, component, step));
  }

  /** Like {@link #parse}, where a step may not be named. */
  public static Optional<JobRef> parseJob(String text) {
    return parse(text).filter(ref -> ref.step == null);
  }

  /** Like {@link #parse}, for the commands that take one task of an array, but no list of them. */
  public static Optional<JobRef> parseSingle(String text) {
    return CharMatcher.anyOf("[*-").matchesAnyOf(text) ? Optional.empty() : parse(text);
  }

  private static Optional<ImmutableIntArray> parseTasks(@Nullable String ranges) {
    if (ranges == null) {
      return Optional.of(ImmutableIntArray.of());
    }
    try {
      return Optional.of(
          ImmutableIntArray.copyOf(Ranges.parse(ranges).stream().sorted().distinct()));
    } catch (InputException malformed) {
      return Optional.empty();
    }
  }

  /** The job, the array or the heterogeneous job that this names a part of. */
  public JobRef whole() {
    return new JobRef(id, sluid, ImmutableIntArray.of(), OptionalInt.empty(), null);
  }

  /** The same step, if any, of another job. */
  public JobRef withId(long other) {
    return new JobRef(other, null, ImmutableIntArray.of(), OptionalInt.empty(), step);
  }

  /** The same without its offset, which squeue does not heed. */
  public JobRef anyComponent() {
    return new JobRef(id, sluid, tasks, OptionalInt.empty(), step);
  }

  /** The same step, if any, of what the record {@code job} has in common with this. */
  public JobRef within(JobStatus job) {
    ArrayPlace array = job.array();
    return sluid != null
        ? this
        : new JobRef(
            array == null ? job.id() : array.arrayId(),
            null,
            tasksIn(job),
            OptionalInt.empty(),
            step);
  }

  /** Whether it names this record, its array or heterogeneous job, or one of its tasks. */
  public boolean matches(JobStatus job) {
    if (sluid != null) {
      return sluid.equals(Sluid.of(job)) || sluid.equals(Sluid.ofRecord(job));
    }
    HetPlace het = job.het();
    if (component.isPresent() && component.getAsInt() != (het == null ? 0 : het.offset())) {
      return false;
    }
    if (het != null) {
      return tasks.isEmpty() && (het.leaderId() == id || (component.isEmpty() && job.id() == id));
    }
    ArrayPlace array = job.array();
    if (array == null || array.arrayId() != id) {
      return tasks.isEmpty() && job.id() == id;
    }
    return tasks.isEmpty() || !tasksIn(job).isEmpty();
  }

  /** Whether it names this step, or the whole of its job. */
  public boolean matches(JobStatus job, String stepSuffix) {
    return matches(job) && (step == null || step.equals(stepSuffix));
  }

  /** Whether it names {@code job} only in that it is the plain id of an earlier component. */
  public boolean namesOnlyLeaderOf(JobStatus job) {
    return job.isLaterComponent() && component.isEmpty() && job.id() != id;
  }

  /** Whether it names a running step, which a leader's id does not find in other components. */
  public boolean matchesStepOf(JobStatus job, String stepSuffix) {
    return matches(job, stepSuffix) && !namesOnlyLeaderOf(job);
  }

  /** Those of a record's tasks that it names. */
  public ImmutableIntArray tasksIn(JobStatus job) {
    ArrayPlace array = job.array();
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
  public boolean covers(JobStatus job) {
    ArrayPlace array = job.array();
    return array == null || tasksIn(job).length() == array.tasks().length();
  }
}
