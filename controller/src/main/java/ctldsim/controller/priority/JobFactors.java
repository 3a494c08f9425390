package ctldsim.controller.priority;

import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.ImmutableLongArray;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import ctldsim.protocol.job.JobStatus;
import org.jspecify.annotations.Nullable;

/**
 * What a job's priority was last made of. Time changes only its age and its fair share, so each
 * period works out just those two for as long as the job and the settings stay as they are.
 */
final class JobFactors {
  private final JobStatus job;
  private final SteadyFactors steady;
  private final FairShare.@Nullable CurrentShare standing;

  // A period goes through every pending job, so what it needs of the status is kept here.
  private final long jobId;
  private final long agesFrom;

  private long settingsVersion;
  private double age;
  private double fairShare;

  JobFactors(
      JobStatus job,
      long settingsVersion,
      SteadyFactors steady,
      FairShare.@Nullable CurrentShare standing,
      long agesFrom) {
    this.job = job;
    this.settingsVersion = settingsVersion;
    this.steady = steady;
    this.standing = standing;
    this.jobId = job.id();
    this.agesFrom = agesFrom;
  }

  @SuppressWarnings("ReferenceEquality") // A job gets a new status with each change.
  boolean holdsFor(JobStatus status, long version) {
    return job == status && settingsVersion == version;
  }

  /** To be called when other factors have taken the place of these. */
  void outdate() {
    settingsVersion = -1;
  }

  /**
   * Takes the present age and fair share, and gives a priority for each of the job's partitions.
   */
  @CanIgnoreReturnValue
  ImmutableLongArray update(Multifactor multifactor) {
    age = multifactor.age(jobId, agesFrom);
    fairShare = standing == null ? 0 : standing.factor();
    return steady.prioritiesAt(age, fairShare);
  }

  ImmutableMap<String, Factors> byPartition() {
    return steady.at(age, fairShare);
  }
}
