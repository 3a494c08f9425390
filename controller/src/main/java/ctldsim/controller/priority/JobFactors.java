package ctldsim.controller.priority;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import com.google.common.primitives.ImmutableLongArray;
import ctldsim.protocol.job.JobStatus;
import org.jspecify.annotations.Nullable;

/**
 * What a job's priority was last made of. Time changes only its age and its fair share, so each
 * period works out just those two for as long as the job and the settings stay as they are.
 */
final class JobFactors {
  private final JobStatus job;
  private final long settingsVersion;
  private final FairShare.@Nullable CurrentShare standing;
  private final ImmutableMap<String, Factors> atFirst;

  /** For each of the job's partitions; null for one that is gone. */
  private final @Nullable PrioritySum[] sums;

  private double age = Double.NaN;
  private double fairShare = Double.NaN;
  private ImmutableLongArray priorities = ImmutableLongArray.of();

  JobFactors(
      JobStatus job,
      long settingsVersion,
      FairShare.@Nullable CurrentShare standing,
      ImmutableMap<String, Factors> byPartition) {
    this.job = job;
    this.settingsVersion = settingsVersion;
    this.standing = standing;
    this.atFirst = byPartition;
    ImmutableList<String> partitions = job.request().partitions();
    this.sums = new PrioritySum[partitions.size()];
    for (int place = 0; place < sums.length; place++) {
      Factors there = byPartition.get(partitions.get(place));
      sums[place] = there == null ? null : new PrioritySum(there);
    }
  }

  @SuppressWarnings("ReferenceEquality") // A job gets a new status with each change.
  boolean holdsFor(JobStatus status, long version) {
    return job == status && settingsVersion == version;
  }

  /**
   * Takes the present age and fair share, and gives a priority for each of the job's partitions.
   */
  ImmutableLongArray update(double presentAge) {
    double presentFairShare = standing == null ? 0 : standing.factor();
    if (age != presentAge || fairShare != presentFairShare) {
      age = presentAge;
      fairShare = presentFairShare;
      ImmutableLongArray.Builder each = ImmutableLongArray.builder(sums.length);
      for (PrioritySum sum : sums) {
        each.add(sum == null ? 1 : (long) sum.at(age, fairShare));
      }
      priorities = each.build();
    }
    return priorities;
  }

  ImmutableMap<String, Factors> byPartition() {
    return ImmutableMap.copyOf(
        Maps.transformValues(atFirst, factors -> factors.at(age, fairShare)));
  }
}
