package ctldsim.runner.forecast;

import ctldsim.protocol.job.ArrayPlace;
import ctldsim.protocol.job.HetPlace;
import ctldsim.protocol.job.JobStatus;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A job, or one task of an array, under the name that it keeps when it gets a record of its own.
 *
 * @param index -1 outside an array
 * @param het null outside a heterogeneous job
 */
record Task(long id, int index, @Nullable HetPlace het) implements Comparable<Task> {
  private static final Comparator<Task> ORDER =
      Comparator.comparingLong(Task::id).thenComparingInt(Task::index);

  /** All that one record stands for. */
  static List<Task> allOf(JobStatus job) {
    ArrayPlace array = job.array();
    return array == null
        ? List.of(of(job))
        : array.tasks().stream().mapToObj(index -> new Task(array.arrayId(), index, null)).toList();
  }

  /** The only or the first one. */
  static Task of(JobStatus job) {
    ArrayPlace array = job.array();
    return array == null
        ? new Task(job.id(), -1, job.het())
        : new Task(array.arrayId(), array.task(), null);
  }

  /** Whether {@code name} is its own id, or that of its array or heterogeneous job. */
  boolean isNamedBy(String name) {
    return name.equals(toString())
        || name.equals(Long.toString(id))
        || (het != null && name.equals(Long.toString(het.leaderId())));
  }

  @Override
  public int compareTo(Task other) {
    return ORDER.compare(this, other);
  }

  /** As {@code squeue -r} prints it. */
  @Override
  public String toString() {
    if (het != null) {
      return het.text();
    }
    return index < 0 ? Long.toString(id) : id + "_" + index;
  }
}
