package ctldsim.controller.admin;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import ctldsim.controller.job.Job;
import ctldsim.controller.job.JobTable;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.job.ArrayPlace;
import ctldsim.protocol.job.JobRef;
import java.util.Collection;
import java.util.Comparator;
import java.util.stream.Stream;

/** Finds the records that a {@link JobRef} names, without a look at any other job. */
public final class JobLookup {
  private final JobTable jobs;

  public JobLookup(JobTable jobs) {
    this.jobs = jobs;
  }

  /** The records that it names, in whole or in part, with a gathered one first. */
  public ImmutableList<Job> records(JobRef ref) {
    Collection<Job> array = jobs.ofArray(ref.id());
    Stream<Job> candidates =
        array.isEmpty()
            ? jobs.find(ref.id()).stream().flatMap(job -> job.components().stream())
            : array.stream();
    return candidates
        .filter(job -> ref.matches(job.status()))
        .sorted(Comparator.comparing(job -> !isGathered(job)))
        .collect(toImmutableList());
  }

  /** The same, but none is "Invalid job id specified". */
  public ImmutableList<Job> require(JobRef ref) {
    ImmutableList<Job> records = records(ref);
    if (records.isEmpty()) {
      throw new SlurmRefusal(SlurmError.INVALID_JOB_ID);
    }
    return records;
  }

  /** Whether it names an array or tasks of one, as opposed to one record by its own id. */
  boolean namesTasks(JobRef ref) {
    return !ref.tasks().isEmpty() || (ref.sluid() == null && !jobs.ofArray(ref.id()).isEmpty());
  }

  static boolean isGathered(Job job) {
    ArrayPlace array = job.status().array();
    return array != null && array.gathered();
  }
}
