package ctldsim.controller.backfill;

import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.Options;
import ctldsim.common.conf.SlurmConf;

/**
 * The {@code bf_*} words of SchedulerParameters. Times are seconds, and a count of 0 is no limit.
 *
 * @param builtin whether SchedulerType is sched/builtin, whose passes only estimate starts
 */
public record BackfillSettings(
    boolean enabled,
    boolean builtin,
    long interval,
    long window,
    long resolution,
    long maxJobsTested,
    long maxJobsStarted,
    long maxPerUser,
    long maxPerPartition,
    long maxPerUserInPartition,
    long maxPerAssociation,
    long maxArrayPlans) {

  public static BackfillSettings of(SlurmConf conf) {
    Options options = conf.options(ConfKey.SCHEDULER_PARAMETERS);
    boolean builtin =
        conf.text(ConfKey.SCHEDULER_TYPE).filter(type -> type.endsWith("builtin")).isPresent();
    long interval =
        options.number("bf_interval", builtin ? options.number("sched_interval", 30) : 30);
    return new BackfillSettings(
        interval >= 0,
        builtin,
        Math.max(1, interval),
        options.number("bf_window", 1440) * 60,
        Math.max(1, options.number("bf_resolution", 60)),
        options.number("bf_max_job_test", 500),
        options.number("bf_max_job_start", 0),
        options.number("bf_max_job_user", 0),
        options.number("bf_max_job_part", 0),
        options.number("bf_max_job_user_part", 0),
        options.number("bf_max_job_assoc", 0),
        options.number("bf_max_job_array_resv", 20));
  }

  boolean hasQuotas() {
    return maxPerUser > 0
        || maxPerPartition > 0
        || maxPerUserInPartition > 0
        || maxPerAssociation > 0;
  }

  long roundDown(long time) {
    return time / resolution * resolution;
  }

  long roundUp(long time) {
    return roundDown(time + resolution - 1);
  }
}
