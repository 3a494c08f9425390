package ctldsim.protocol.job;

import com.google.common.primitives.ImmutableIntArray;

/**
 * A job's place in an array. Tasks that have not started share one record, which has the array's
 * id.
 *
 * @param tasks the indices that this record stands for, lowest first. A view of a cancelled record
 *     can have none
 * @param gathered whether this is that shared record, which prints as {@code 1_[5]} even with one
 * @param throttle the {@code %N}, or 0
 * @param size how many tasks the array was submitted with, from {@code first} to {@code last}
 */
public record ArrayPlace(
    long arrayId,
    ImmutableIntArray tasks,
    boolean gathered,
    int throttle,
    int size,
    int first,
    int last,
    int step) {

  /** The index of a single task; of a gathered record, the next to start. */
  public int task() {
    return tasks.get(0);
  }

  public ArrayPlace single(int task) {
    return new ArrayPlace(
        arrayId, ImmutableIntArray.of(task), false, throttle, size, first, last, step);
  }

  public ArrayPlace withTasks(ImmutableIntArray remaining) {
    return new ArrayPlace(arrayId, remaining, gathered, throttle, size, first, last, step);
  }

  public ArrayPlace withThrottle(int limit) {
    return new ArrayPlace(arrayId, tasks, gathered, limit, size, first, last, step);
  }
}
