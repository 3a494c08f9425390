package ctldsim.controller.admin;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import com.google.common.primitives.ImmutableIntArray;
import ctldsim.common.process.User;
import ctldsim.controller.job.Job;
import ctldsim.controller.lifecycle.JobArrays;
import ctldsim.controller.state.Context;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.admin.TaskOutcome;
import ctldsim.protocol.job.JobRef;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Carries out one order on a job, or on each chosen component or record of an array. */
public final class ArrayOrders {
  private final JobLookup lookup;
  private final JobArrays arrays;
  private final Permissions permissions;

  public ArrayOrders(Context context, JobArrays arrays, Permissions permissions) {
    this.lookup = new JobLookup(context.jobs());
    this.arrays = arrays;
    this.permissions = permissions;
  }

  /** Gives waiting tasks records of their own, so that an order can spare the other tasks. */
  public void separate(User user, JobRef choice) {
    for (Job job : lookup.records(choice)) {
      if (job.status().isPending()
          && !choice.covers(job.status())
          && permissions.mayChange(user, job)) {
        choice.tasksIn(job.status()).forEach(task -> arrays.split(job, task));
      }
    }
  }

  /**
   * The refusal of a single job is thrown; those of an array's tasks are gathered.
   *
   * @return by their lowest task; empty for a single job
   */
  public ImmutableList<TaskOutcome> apply(JobRef choice, Consumer<Job> order) {
    if (!lookup.namesTasks(choice)) {
      HetOrders.applyToEach(lookup.require(choice), order);
      return ImmutableList.of();
    }
    Map<Integer, Optional<SlurmError>> byTask = new TreeMap<>();
    choice.tasks().forEach(task -> byTask.put(task, Optional.of(SlurmError.INVALID_JOB_ID)));
    for (Job job : lookup.records(choice)) {
      ImmutableIntArray tasks =
          job.showsNoTasks() ? ImmutableIntArray.of() : JobRef.exactly(job.status()).tasks();
      Optional<SlurmError> error = attempt(order, job);
      tasks.forEach(task -> byTask.put(task, error));
    }
    ListMultimap<Optional<SlurmError>, Integer> byError =
        MultimapBuilder.linkedHashKeys().arrayListValues().build();
    byTask.forEach((task, error) -> byError.put(error, task));
    return byError.keySet().stream()
        .map(
            error ->
                new TaskOutcome(error.orElse(null), ImmutableIntArray.copyOf(byError.get(error))))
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
