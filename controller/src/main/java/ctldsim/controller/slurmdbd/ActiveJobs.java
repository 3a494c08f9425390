package ctldsim.controller.slurmdbd;

import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.accounting.DbdErrors;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobStatus;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;

/** The jobs that slurmdbd has seen submitted and not yet seen end, oldest first. */
final class ActiveJobs {
  private final AccountingDatabase database;
  private final Map<Long, JobStatus> jobs = new LinkedHashMap<>();

  ActiveJobs(AccountingDatabase database) {
    this.database = database;
  }

  void follow(JobStatus job) {
    JobStatus before = job.isFinished() ? jobs.remove(job.id()) : jobs.put(job.id(), job);
    if (before == null && !job.isFinished()) {
      database.jobsByUser().add(job.request().user().name());
    } else if (before != null && job.isFinished()) {
      database.jobsByUser().remove(before.request().user().name());
    }
  }

  void clear() {
    jobs.clear();
    database.jobsByUser().clear();
  }

  /** Refuses a removal, and names the first job that {@code uses} what would be removed. */
  void requireNone(Predicate<JobStatus> uses) {
    for (JobStatus job : jobs.values()) {
      if (uses.test(job)) {
        JobRequest request = job.request();
        throw new SlurmRefusal(
            DbdErrors.JOBS_ACTIVE,
            String.format(
                Locale.ROOT,
                "JobID = %-10d C = %-10s A = %-10s U = %-9s Q = %s",
                job.id(),
                database.clusterName(),
                request.account(),
                request.user().name(),
                request.qos()));
      }
    }
  }
}
