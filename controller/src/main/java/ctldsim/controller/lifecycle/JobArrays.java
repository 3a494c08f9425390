package ctldsim.controller.lifecycle;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSet;
import com.google.common.primitives.ImmutableIntArray;
import ctldsim.controller.job.Job;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.ArrayPlace;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.JobStatusBuilder;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.PendingReason;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;

/** The waiting tasks of an array share one record. This takes tasks out of it. */
public final class JobArrays {
  private final Context context;

  public JobArrays(Context context) {
    this.context = context;
  }

  /** One task as a record of its own, with the next free id. The last keeps the array's id. */
  public Job split(Job gathered, int task) {
    return split(gathered, gathered.status(), task);
  }

  private Job split(Job gathered, JobStatus status, int task) {
    ArrayPlace array = requireNonNull(status.array());
    JobStatusBuilder single = status.toBuilder().array(array.single(task));
    if (array.tasks().length() == 1) {
      context
          .jobs()
          .change(
              gathered, single.build(), JobCause.SPLIT_FROM_ARRAY, Long.toString(array.arrayId()));
      return gathered;
    }
    dropTasks(gathered, status, ImmutableSet.of(task));
    return context.jobs().addTask(gathered, single.id(context.jobs().takeId()).build());
  }

  /** Takes some, but not all, of the waiting tasks away. */
  public void dropTasks(Job gathered, Set<Integer> tasks) {
    dropTasks(gathered, gathered.status(), tasks);
  }

  private void dropTasks(Job gathered, JobStatus status, Set<Integer> tasks) {
    ArrayPlace array = requireNonNull(status.array());
    ImmutableIntArray all = array.tasks();
    ImmutableIntArray left =
        tasks.size() == 1 && tasks.contains(all.get(0))
            ? all.subArray(1, all.length())
            : ImmutableIntArray.copyOf(all.stream().filter(task -> !tasks.contains(task)));
    context
        .jobs()
        .change(
            gathered, status.toBuilder().array(array.withTasks(left)).build(), JobCause.TASKS_LEFT);
  }

  /** The record that starts when {@code job} is next in line: its first waiting task, or itself. */
  public Job nextToStart(Job job) {
    ArrayPlace array = job.status().array();
    return array != null && array.gathered() ? split(job, array.task()) : job;
  }

  /** The same for a start. Waiting tasks that have no time limit yet show this one from now on. */
  Job nextToStart(Job job, long timeLimit) {
    JobStatus status = job.status();
    ArrayPlace array = status.array();
    return array != null && array.gathered() && status.timeLimit().isEmpty()
        ? split(job, status.toBuilder().timeLimit(OptionalLong.of(timeLimit)).build(), array.task())
        : nextToStart(job);
  }

  /** How many of the tasks of an array's record could start now, as far as its throttle goes. */
  public long tasksThatMayStart(Job job) {
    ArrayPlace array = requireNonNull(job.status().array());
    long waiting = array.tasks().length();
    return array.throttle() == 0
        ? waiting
        : Math.min(waiting, array.throttle() - runningTasks(array));
  }

  private long runningTasks(ArrayPlace array) {
    return context.jobs().ofArray(array.arrayId()).stream()
        .filter(task -> task.status().holdsResources())
        .count();
  }

  /** Slurm tests an array's throttle before a task's begin time and its partition's limits. */
  public Obstacle shownObstacle(Job job) {
    PendingReason reason = job.obstacle().reason();
    return job.status().isPending()
            && (reason.equals(PendingReason.BEGIN_TIME) || reason.comesFromPartition())
        ? throttle(job).orElse(job.obstacle())
        : job.obstacle();
  }

  /** The {@code %N} of {@code --array}. */
  public Optional<Obstacle> throttle(Job job) {
    ArrayPlace array = job.status().array();
    if (array == null || array.throttle() == 0) {
      return Optional.empty();
    }
    long running = runningTasks(array);
    return running < array.throttle()
        ? Optional.empty()
        : Optional.of(
            new Obstacle(
                PendingReason.ARRAY_TASK_LIMIT,
                () ->
                    running
                        + " tasks of its array run, and --array allows "
                        + array.throttle()
                        + " at once"));
  }
}
