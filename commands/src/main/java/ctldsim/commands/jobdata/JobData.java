package ctldsim.commands.jobdata;

import com.google.common.collect.FluentIterable;
import com.google.common.collect.Lists;
import ctldsim.commands.json.DataAnswer;
import ctldsim.commands.json.DataMap;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.kernel.Clock;
import ctldsim.protocol.job.ArrayPlace;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.JobView;
import java.util.List;

/** The answers that list jobs. */
public final class JobData {
  private JobData() {}

  /** The views must have their details. */
  public static DataAnswer answer(SlurmConf conf, List<JobView> jobs, long now) {
    return listing(conf, jobs, now).warnIf(jobs.isEmpty(), "Zero jobs to dump");
  }

  /** What {@code scontrol show job ID} answers, which has no time and no warning. */
  public static DataAnswer answerById(SlurmConf conf, List<JobView> jobs) {
    return listing(conf, jobs, Clock.UNSET);
  }

  private static DataAnswer listing(SlurmConf conf, List<JobView> jobs, long updated) {
    return new DataAnswer(
        new DataMap()
            .put("jobs", Lists.transform(jobs, job -> new JobEntry(conf, job).toMap()))
            .number("last_backfill", Clock.UNSET)
            .moment("last_update", updated));
  }

  /** What {@code squeue --only-job-state} answers: one entry for each job and each task. */
  public static DataAnswer states(List<JobView> jobs) {
    return new DataAnswer(
        new DataMap()
            .put(
                "jobs", FluentIterable.from(jobs).transformAndConcat(job -> states(job.status()))));
  }

  private static List<DataMap> states(JobStatus job) {
    ArrayPlace array = job.array();
    List<String> ids =
        array == null
            ? List.of(Long.toString(job.id()))
            : Lists.transform(array.tasks().asList(), task -> job.id() + "_" + task);
    return Lists.transform(
        ids, id -> new DataMap().put("job_id", id).put("state", JobFlags.state(job)));
  }
}
