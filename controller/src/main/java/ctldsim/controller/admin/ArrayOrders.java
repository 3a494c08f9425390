package ctldsim.controller.admin;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import com.google.common.primitives.ImmutableIntArray;
import ctldsim.controller.job.Job;
import ctldsim.controller.job.JobTable;
import ctldsim.controller.lifecycle.JobArrays;
import ctldsim.controller.state.Context;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Carries out one order on a job, or on each chosen record of an array. */
public final class ArrayOrders {
  /** Tasks for which an order had the same outcome. The error is null for success. */
  public record Outcome(@Nullable SlurmError error, ImmutableIntArray tasks) {}

  private final JobTable jobs;
  private final JobArrays arrays;

  public ArrayOrders(Context context, JobArrays arrays) {
    this.jobs = context.jobs();
    this.arrays = arrays;
  }

  /** Gives waiting tasks records of their own, so that an order can spare the other tasks. */
  public void separate(JobChoice choice) {
    for (Job job : choice.recordsIn(jobs)) {
      if (job.status().isPending() && !choice.covers(job)) {
        choice.tasksIn(job).forEach(task -> arrays.split(job, task));
      }
    }
  }

  /**
   * The refusal of a single job is thrown; those of an array's tasks are gathered.
   *
   * @return by their lowest task; empty for a single job
   */
  public ImmutableList<Outcome> apply(JobChoice choice, Consumer<Job> order) {
    if (choice.tasks().isEmpty() && jobs.ofArray(choice.id()).isEmpty()) {
      order.accept(
          jobs.find(choice.id()).orElseThrow(() -> new SlurmRefusal(SlurmError.INVALID_JOB_ID)));
      return ImmutableList.of();
    }
    Map<Integer, Optional<SlurmError>> byTask = new TreeMap<>();
    choice.tasks().forEach(task -> byTask.put(task, Optional.of(SlurmError.INVALID_JOB_ID)));
    for (Job job : choice.recordsIn(jobs)) {
      ImmutableIntArray tasks = JobChoice.exactly(job).tasks();
      Optional<SlurmError> error = attempt(order, job);
      tasks.forEach(task -> byTask.put(task, error));
    }
    ListMultimap<Optional<SlurmError>, Integer> byError =
        MultimapBuilder.linkedHashKeys().arrayListValues().build();
    byTask.forEach((task, error) -> byError.put(error, task));
    return byError.keySet().stream()
        .map(error -> new Outcome(error.orElse(null), ImmutableIntArray.copyOf(byError.get(error))))
        .collect(toImmutableList());
  }

  private static Optional<SlurmError> attempt(Consumer<Job> order, Job job) {
    try {
      order.accept(job);
      return Optional.empty();
    } catch (SlurmRefusal refusal) {
      return Optional.of(refusal.error());
    }
  }
}
