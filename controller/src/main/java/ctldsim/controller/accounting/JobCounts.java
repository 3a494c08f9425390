package ctldsim.controller.accounting;

import ctldsim.common.kernel.Clock;
import ctldsim.controller.job.Job;
import ctldsim.protocol.Tres;
import ctldsim.protocol.accounting.TresNames;
import ctldsim.protocol.job.JobStatus;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** The jobs that count against one group's, account's or user's limits. */
final class JobCounts {
  private final Set<Job> running = new LinkedHashSet<>();
  private final Map<String, Long> othersHeld = new HashMap<>();
  private long cpus;
  private long memory;
  private long nodes;
  private long billing;
  private long submitted;

  void addSubmitted(long jobs) {
    submitted += jobs;
  }

  void start(Job job, Tres tres) {
    running.add(job);
    hold(tres, 1);
  }

  void stop(Job job, Tres tres) {
    running.remove(job);
    hold(tres, -1);
  }

  private void hold(Tres tres, int sign) {
    cpus += sign * tres.cpus();
    memory += sign * tres.memory();
    nodes += sign * tres.nodes();
    billing += sign * tres.billing();
    if (!tres.others().isEmpty()) {
      tres.others().forEach((name, amount) -> othersHeld.merge(name, sign * amount, Long::sum));
    }
  }

  /** Pending and running jobs, with each task of an array. */
  long submitted() {
    return submitted;
  }

  Set<Job> running() {
    return running;
  }

  long held(String tres) {
    return switch (tres) {
      case TresNames.CPU -> cpus;
      case TresNames.MEMORY -> memory;
      case TresNames.NODE -> nodes;
      case TresNames.BILLING -> billing;
      default -> othersHeld.getOrDefault(tres, 0L);
    };
  }

  /** The nodes of the running jobs. A node that several of them share counts once. */
  Set<String> nodes() {
    Set<String> names = new HashSet<>();
    running.forEach(job -> names.addAll(job.allocation().nodes()));
    return names;
  }

  /** The TRES-minutes from {@code since} to the time limits of the running jobs. */
  long minutesAhead(String tres, long since) {
    return Math.min(secondsAhead(tres, since) / 60, Clock.NEVER);
  }

  long secondsAhead(String tres, long since) {
    double seconds = 0;
    for (Job job : running) {
      JobStatus status = job.status();
      long left = Math.max(0, status.endTime() - Math.max(since, status.startTime()));
      seconds += (double) left * TresCatalog.amount(job.allocation().tres(), tres);
    }
    return (long) seconds;
  }
}
