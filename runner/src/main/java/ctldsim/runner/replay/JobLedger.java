package ctldsim.runner.replay;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.PartitionConf;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.journal.Entry;
import ctldsim.common.kernel.Clock;
import ctldsim.nodesim.cloud.Bill;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.job.JobStatus;
import ctldsim.runner.workload.TraceJob;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;

/** Follows each job through the journal, until it has ended and is part of the totals. */
final class JobLedger {
  /** A job that was requeued this often is taken to go round for ever. */
  private static final int MOST_REQUEUES = 1000;

  private static final class Followed {
    final TraceJob job;
    final List<Totals> groups;
    long configuring;

    /** When it last began to work or to wait for its nodes, or changed its size. */
    long since;

    Followed(TraceJob job, List<Totals> groups) {
      this.job = job;
      this.groups = groups;
    }
  }

  private final Consumer<JobOutcome> outcomes;
  private final GroupTotals groups;
  private final Map<Long, Followed> unfinished = new LinkedHashMap<>();
  private final Map<String, Totals> byPartition = new LinkedHashMap<>();
  private final Map<JobState, Long> states = new EnumMap<>(JobState.class);
  private long firstSubmission = Clock.UNSET;
  private long firstSubmissionInTrace;
  private long working;
  private long lastProgress;

  JobLedger(Set<JobGrouping> groupings, Consumer<JobOutcome> outcomes) {
    this.groups = new GroupTotals(groupings);
    this.outcomes = outcomes;
  }

  void follow(JobStatus submitted, TraceJob job) {
    if (firstSubmission == Clock.UNSET) {
      firstSubmission = submitted.submitTime();
      firstSubmissionInTrace = job.submit();
    }
    unfinished.put(submitted.id(), new Followed(job, groups.of(job, submitted.request())));
    lastProgress = Math.max(lastProgress, Math.max(submitted.submitTime(), submitted.beginTime()));
  }

  void countRefusal(TraceJob job) {
    groups.of(job, null).forEach(Totals::addRefusal);
  }

  void read(Entry entry) {
    if (!(entry.event() instanceof JobChanged change)) {
      return;
    }
    JobStatus before = change.before();
    JobStatus after = change.after();
    Followed followed = unfinished.get(after.id());
    if (before == null || followed == null) {
      return;
    }
    long seconds = entry.time() - followed.since;
    if (isConfiguring(before) && !isConfiguring(after)) {
      followed.configuring += seconds;
    }
    if (isWorking(before) && (!isWorking(after) || change.resized())) {
      Allocation allocation = requireNonNull(before.allocation());
      Capacity held = Capacity.of(allocation);
      totalsOf(allocation.partition()).addUse(held, seconds);
      for (Totals totals : followed.groups) {
        totals.addUse(held, seconds);
      }
    }
    if (change.started()
        || isConfiguring(before) != isConfiguring(after)
        || (isWorking(after) && (!isWorking(before) || change.resized()))) {
      followed.since = entry.time();
    }
    if (makesProgress(before) != makesProgress(after)) {
      working += makesProgress(after) ? 1 : -1;
      lastProgress = Math.max(lastProgress, entry.time());
    }
    if (change.finished()) {
      lastProgress = Math.max(lastProgress, entry.time());
      close(after);
    }
  }

  private static boolean isConfiguring(JobStatus status) {
    return status.holdsResources() && status.configuring();
  }

  private static boolean isWorking(JobStatus status) {
    return status.executes();
  }

  private static boolean makesProgress(JobStatus status) {
    return isWorking(status) && status.restarts() < MOST_REQUEUES;
  }

  /** Counts a job as it is now, and follows it no further. */
  void close(JobStatus status) {
    Followed followed = requireNonNull(unfinished.remove(status.id()));
    TraceJob job = followed.job;
    TraceJob.Recorded recorded = job.recorded();
    boolean ran = status.isFinished() && status.allocation() != null;
    JobOutcome outcome =
        new JobOutcome(
            job,
            status,
            job.submit() - firstSubmissionInTrace,
            ran ? OptionalLong.of(status.startTime() - firstSubmission) : OptionalLong.empty(),
            status.isFinished()
                ? OptionalLong.of(status.endTime() - firstSubmission)
                : OptionalLong.empty(),
            followed.configuring,
            recorded == null
                ? OptionalLong.empty()
                : OptionalLong.of(recorded.start() - firstSubmissionInTrace));
    totalsOf(outcome.partition()).add(outcome);
    for (Totals totals : followed.groups) {
      totals.add(outcome);
    }
    states.merge(status.isFinished() ? status.state() : JobState.PENDING, 1L, Long::sum);
    outcomes.accept(outcome);
  }

  private Totals totalsOf(String partition) {
    return byPartition.computeIfAbsent(partition, unused -> new Totals());
  }

  /** The ids of the jobs that have not ended, oldest first. */
  Set<Long> unfinished() {
    return unfinished.keySet();
  }

  /** Whether some job is running, and not only CONFIGURING. */
  boolean isWorking() {
    return working > 0;
  }

  /** The latest moment at which a job was submitted, becomes eligible, ran or ended. */
  long lastProgress() {
    return lastProgress;
  }

  ReplayResult result(SlurmConf conf, List<NodeConf> nodes, Map<String, Long> skipped, Bill bill) {
    Totals all = new Totals();
    byPartition.values().forEach(all::addAll);
    ImmutableMap.Builder<String, Measures> partitions = ImmutableMap.builder();
    for (PartitionConf partition : conf.partitions()) {
      Totals totals = byPartition.get(partition.name());
      if (totals != null) {
        Set<String> names = ImmutableSet.copyOf(conf.resolve(partition.writtenNodes(), nodes));
        Capacity capacity =
            Capacity.of(Iterables.filter(nodes, node -> names.contains(node.name())));
        partitions.put(partition.name(), totals.measures(capacity, all.makespan()));
      }
    }
    Capacity cluster = Capacity.of(nodes);
    return new ReplayResult(
        all.measures(cluster, all.makespan()),
        partitions.buildOrThrow(),
        groups.measures(cluster, all.makespan()),
        ImmutableMap.copyOf(states),
        ImmutableMap.copyOf(skipped),
        cluster.gpus() > 0,
        bill);
  }
}
