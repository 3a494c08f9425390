package ctldsim.protocol.job;

import org.jspecify.annotations.Nullable;

/**
 * Which jobs to list.
 *
 * @param job null for all. A job that is named is found in a hidden partition too
 * @param hidden whether to include the jobs of partitions that the caller does not see by default
 * @param details whether to fill in {@link JobView#resources}
 */
public record JobQuery(@Nullable JobRef job, boolean hidden, boolean details) {
  public static final JobQuery VISIBLE = new JobQuery(null, false, false);
  public static final JobQuery ALL = new JobQuery(null, true, false);

  public static JobQuery of(JobRef job) {
    return new JobQuery(job, true, false);
  }

  public JobQuery withDetails(boolean wanted) {
    return new JobQuery(job, hidden, wanted);
  }
}
