package ctldsim.controller.backfill;

import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.ConfWord;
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

    boolean builtin =
        conf.text(ConfKey.SCHEDULER_TYPE).filter(type -> type.endsWith("builtin")).isPresent();
    long interval =
        conf.number(
            builtin && !conf.has(ConfWord.BF_INTERVAL) && conf.has(ConfWord.SCHED_INTERVAL)
                ? ConfWord.SCHED_INTERVAL
                : ConfWord.BF_INTERVAL);
    return new BackfillSettings(
        interval >= 0,
        builtin,
        Math.max(1, interval),
        conf.number(ConfWord.BF_WINDOW) * 60,
        conf.number(ConfWord.BF_RESOLUTION),
        conf.number(ConfWord.BF_MAX_JOB_TEST),
        conf.number(ConfWord.BF_MAX_JOB_START),
        conf.number(ConfWord.BF_MAX_JOB_USER),
        conf.number(ConfWord.BF_MAX_JOB_PART),
        conf.number(ConfWord.BF_MAX_JOB_USER_PART),
        conf.number(ConfWord.BF_MAX_JOB_ASSOC),
        conf.number(ConfWord.BF_MAX_JOB_ARRAY_RESV));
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
