package ctldsim.commands.show;

import com.google.common.primitives.ImmutableIntArray;
import ctldsim.common.hostlist.Ranges;
import ctldsim.protocol.job.ArrayPlace;
import ctldsim.protocol.job.HetPlace;
import ctldsim.protocol.job.JobStatus;
import java.util.Optional;
import java.util.stream.IntStream;

/** How a job's id is printed, with the indices of an array's tasks. */
public final class ArrayText {
  private static final String NO_TASK = "4294967294";
  static final int USUAL_LONGEST = 63;
  private static final String ELLIPSIS = "...";

  private ArrayText() {}

  /** Such as {@code 7}, {@code 7+1}, {@code 7_2} or {@code 7_[3-6%2]}. */
  public static String jobId(JobStatus job) {
    return jobId(job, USUAL_LONGEST);
  }

  public static String jobId(JobStatus job, int longest) {
    HetPlace het = job.het();
    return het != null ? het.text() : ownId(job, longest);
  }

  /** The same, where a component goes by its own id, as it does in the id of a running step. */
  public static String ownId(JobStatus job) {
    return ownId(job, USUAL_LONGEST);
  }

  public static String ownId(JobStatus job, int longest) {
    ArrayPlace array = job.array();
    if (array == null || array.tasks().isEmpty()) {
      return Long.toString(job.id());
    }
    return array.arrayId()
        + "_"
        + (array.gathered() ? "[" + tasks(array, longest) + "]" : tasks(array, longest));
  }

  /** All of its indices, however long their list is. */
  public static String allTasks(ArrayPlace array) {
    return tasks(array, Integer.MAX_VALUE);
  }

  /**
   * What follows {@code ArrayTaskId=}: {@code 2}, {@code 3-6%2} or {@code 0-30:5}. It is cut to
   * {@code longest}.
   */
  public static String tasks(ArrayPlace array, int longest) {
    if (array.tasks().isEmpty()) {
      return NO_TASK;
    }
    if (!array.gathered()) {
      return Integer.toString(array.task());
    }
    String list = asProgression(array.tasks()).orElseGet(() -> Ranges.format(array.tasks()));
    if (list.length() >= longest - 1) {
      list = list.substring(0, Math.max(0, longest - ELLIPSIS.length())) + ELLIPSIS;
    }
    return array.throttle() == 0 ? list : list + "%" + array.throttle();
  }

  /** Only more than five indices that span more than ten are written with a step. */
  private static Optional<String> asProgression(ImmutableIntArray tasks) {
    int first = tasks.get(0);
    int last = tasks.get(tasks.length() - 1);
    if (tasks.length() <= 5 || last - first <= 10) {
      return Optional.empty();
    }
    int step = tasks.get(1) - first;
    boolean even =
        IntStream.range(0, tasks.length()).allMatch(at -> tasks.get(at) == first + at * step);
    return even && step > 1 ? Optional.of(first + "-" + last + ":" + step) : Optional.empty();
  }
}
