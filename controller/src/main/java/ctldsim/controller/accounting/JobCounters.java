package ctldsim.controller.accounting;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import ctldsim.controller.job.Job;
import ctldsim.controller.job.JobListener;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.slurmdbd.AccountingDatabase;
import ctldsim.controller.state.Context;
import ctldsim.protocol.Tres;
import ctldsim.protocol.accounting.Association;
import ctldsim.protocol.accounting.Limit;
import ctldsim.protocol.accounting.Qos;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobStatus;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Counts each pending and running job for its associations and its QOS. */
final class JobCounters implements JobListener {
  /** What one job added to the tallies. It is kept to be subtracted, since the job may change. */
  private record Count(JobStatus status, ImmutableList<JobCounts> tallies, @Nullable Tres held) {}

  private record QosKey(String qos, Limit.Scope scope, String member) {}

  private final Context context;
  private final AccountingDatabase database;
  private final Map<Association.Key, JobCounts> ofAssociations = new HashMap<>();
  private final Map<QosKey, JobCounts> ofQos = new HashMap<>();
  private final Map<Job, Count> counts = new HashMap<>();

  JobCounters(Context context, AccountingDatabase database) {
    this.context = context;
    this.database = database;
  }

  JobCounts of(Association.Key key) {
    return ofAssociations.computeIfAbsent(key, unused -> new JobCounts());
  }

  /** The tally of a whole QOS, or of the account or the user of {@code member} within it. */
  JobCounts of(String qos, Limit.Scope scope, Association.Key member) {
    String name =
        switch (scope) {
          case ACCOUNT -> member.account();
          case USER -> member.user();
          case GROUP, JOB -> "";
        };
    return ofQos.computeIfAbsent(new QosKey(qos, scope, name), unused -> new JobCounts());
  }

  /** Whether {@code job} is among the submitted jobs of {@code tally}. */
  boolean includes(JobCounts tally, Job job) {
    Count count = counts.get(job);
    return count != null && count.tallies().contains(tally);
  }

  void recountAll() {
    context.jobs().running().forEach(this::recount);
    context.jobs().pending().forEach(this::recount);
  }

  @Override
  public void changed(Job job, JobChanged change) {
    Count old = uncount(job);
    JobStatus status = job.status();
    if (!status.isFinished()) {
      count(
          job,
          old != null && countsAlike(old.status(), status) ? old.tallies() : talliesOf(status));
    }
  }

  @SuppressWarnings("ReferenceEquality") // Comparing two requests would cost more than it saves.
  private static boolean countsAlike(JobStatus one, JobStatus other) {
    return one.request() == other.request()
        && one.partitions().equals(other.partitions())
        && (one.isPending() == other.isPending() || one.request().qosChoices().isEmpty());
  }

  @CanIgnoreReturnValue
  @Nullable Count uncount(Job job) {
    Count old = counts.remove(job);
    if (old != null) {
      for (JobCounts tally : old.tallies()) {
        tally.addSubmitted(-jobsIn(old.status()));
        if (old.held() != null) {
          tally.stop(job, old.held());
        }
      }
    }
    return old;
  }

  void recount(Job job) {
    uncount(job);
    count(job, talliesOf(job.status()));
  }

  private void count(Job job, ImmutableList<JobCounts> tallies) {
    JobStatus status = job.status();
    Tres held = status.holdsResources() ? job.allocation().tres() : null;
    counts.put(job, new Count(status, tallies, held));
    for (JobCounts tally : tallies) {
      tally.addSubmitted(jobsIn(status));
      if (held != null) {
        tally.start(job, held);
      }
    }
  }

  static int jobsIn(JobStatus status) {
    return status.array() == null ? 1 : status.array().tasks().length();
  }

  private ImmutableList<JobCounts> talliesOf(JobStatus status) {
    Association association = database.associationOf(status).orElse(null);
    if (association == null) {
      return ImmutableList.of();
    }
    ImmutableSet.Builder<JobCounts> tallies = ImmutableSet.builder();
    database.lineOf(association).forEach(each -> tallies.add(of(each.key())));
    List<JobRequest> requests =
        status.isPending() ? status.request().inEachQos() : List.of(status.request());
    for (Partition partition : context.partitions().named(status.partitions())) {
      for (Qos qos : qosOf(requests, partition)) {
        tallies.add(of(qos.name(), Limit.Scope.GROUP, association.key()));
        tallies.add(of(qos.name(), Limit.Scope.ACCOUNT, association.key()));
        tallies.add(of(qos.name(), Limit.Scope.USER, association.key()));
      }
    }
    return tallies.build().asList();
  }

  private List<Qos> qosOf(List<JobRequest> requests, Partition partition) {
    List<Qos> all = new ArrayList<>();
    requests.forEach(request -> all.addAll(QosOrder.of(database, request, partition)));
    return all;
  }
}
