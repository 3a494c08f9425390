package ctldsim.controller.queue;

import ctldsim.controller.depend.Dependencies;
import ctldsim.controller.job.Job;
import ctldsim.controller.job.JobTable;
import ctldsim.controller.lifecycle.JobArrays;
import ctldsim.protocol.job.ArrayPlace;
import java.util.function.Consumer;

/**
 * Gives the next few tasks of an {@code aftercorr} array records of their own, since each waits for
 * another job (scenario dependency-aftercorr-pairs-tasks).
 */
public final class PairedTasks {
  private static final int MOST_WAITING = 10;

  private final JobTable jobs;
  private final Dependencies dependencies;
  private final JobArrays arrays;

  public PairedTasks(JobTable jobs, Dependencies dependencies, JobArrays arrays) {
    this.jobs = jobs;
    this.dependencies = dependencies;
    this.arrays = arrays;
  }

  /** Whether {@code job} is the record that holds the rest of such an array's tasks. */
  boolean hasTasksLeft(Job job) {
    ArrayPlace array = job.status().array();
    return array != null
        && array.gathered()
        && job.status().isPending()
        && dependencies.pairsTasks(job);
  }

  /** Takes tasks out of {@code job} while too few wait alone, and hands each to {@code judge}. */
  void splitOff(Job job, Consumer<Job> judge) {
    while (hasTasksLeft(job) && waitingRecords(job) <= MOST_WAITING) {
      judge.accept(arrays.nextToStart(job));
    }
  }

  private long waitingRecords(Job gathered) {
    return jobs.ofArray(gathered.id()).stream().filter(task -> task.status().isPending()).count();
  }
}
