package ctldsim.controller.slurmdbd;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import com.google.common.collect.Range;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.kernel.Clock;
import ctldsim.protocol.accounting.RunQuery;
import ctldsim.protocol.accounting.RunView;
import ctldsim.protocol.accounting.TimeWindow;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.ArrayPlace;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.StoredOption;
import ctldsim.protocol.step.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds the recorded runs that a query chooses. */
record RunSearch(String cluster, RunQuery query) {
  /** By submission, and an array's tasks by index, with those that have not started last. */
  private static final Comparator<JobStatus> ORDER =
      Comparator.comparingLong(JobStatus::submitTime)
          .thenComparing(
              job -> Optional.ofNullable(job.array()).map(ArrayPlace::arrayId).orElse(0L))
          .thenComparing(
              job ->
                  Optional.ofNullable(job.array())
                      .filter(array -> !array.gathered())
                      .map(ArrayPlace::task)
                      .orElse(Integer.MAX_VALUE))
          .thenComparingLong(JobStatus::id);

  /** Without duplicates, a job gives only the last of its runs that match. */
  ImmutableList<RunView> among(List<RunRecord> runs) {
    List<RunRecord> found = new ArrayList<>();
    Set<Long> seen = new HashSet<>();
    Set<Long> wholeJobs = wholeHetJobsAmong(runs);
    for (RunRecord run : Lists.reverse(runs)) {
      if ((matches(run) || wholeJobs.contains(run.status().leaderId()))
          && (seen.add(run.status().id()) || run.isResized() || query.withDuplicates())) {
        found.add(run);
      }
    }
    return Lists.reverse(found).stream()
        .sorted(Comparator.comparing(RunRecord::status, ORDER))
        .map(run -> run.view(step -> wantsStep(run.status(), step)))
        .collect(toImmutableList());
  }

  /** The leaders of the heterogeneous jobs that {@code --whole-hetjob} brings in whole. */
  private Set<Long> wholeHetJobsAmong(List<RunRecord> runs) {
    return Boolean.TRUE.equals(query.wholeHetJobs())
        ? runs.stream()
            .filter(run -> run.status().het() != null && matches(run))
            .map(run -> run.status().leaderId())
            .collect(Collectors.toSet())
        : ImmutableSet.of();
  }

  private boolean wantsStep(JobStatus job, Step step) {
    return query.naming(job).findAny().isEmpty()
        || query.naming(job).anyMatch(ref -> ref.matches(job, step.suffix()));
  }

  private boolean matches(RunRecord run) {
    JobStatus job = run.status();
    return isInWindow(run)
        && QueryLists.allow(query.clusters(), cluster)
        && (query.jobs().isEmpty() || query.naming(job).findAny().isPresent())
        && QueryLists.allow(query.associationIds(), Long.toString(run.associationId()))
        && QueryLists.allow(query.qos(), run.qos())
        && QueryLists.allow(query.reasons(), run.reason().text())
        && (query.partitions().isEmpty()
            || job.partitions().stream()
                .anyMatch(name -> QueryLists.allow(query.partitions(), name)))
        && within(query.timeLimit(), job.timeLimit().orElse(SlurmTime.INFINITE))
        && matches(job.request())
        && matches(job.allocation());
  }

  private boolean matches(JobRequest request) {
    return QueryLists.allowUser(query.users(), request.user())
        && QueryLists.allowUser(query.groups(), request.user())
        && QueryLists.allow(query.accounts(), request.account())
        && QueryLists.allow(query.names(), request.name())
        && QueryLists.allow(query.wckeys(), request.submission().text(StoredOption.WCKEY))
        && query.features().stream()
            .allMatch(Strings.nullToEmpty(request.resources().constraint())::contains);
  }

  private boolean matches(@Nullable Allocation given) {
    if (given == null) {
      return query.nodes().isEmpty()
          && query.startedBy().isEmpty()
          && query.cpuCount().isEmpty()
          && query.nodeCount().isEmpty();
    }
    return (query.nodes().isEmpty()
            || !Collections.disjoint(ImmutableSet.copyOf(given.nodes()), query.nodes()))
        && (query.startedBy().isEmpty() || query.startedBy().contains(given.source()))
        && within(query.cpuCount(), given.tres().cpus())
        && within(query.nodeCount(), given.tres().nodes());
  }

  private static boolean within(Optional<Range<Long>> range, long amount) {
    return range.isEmpty() || range.get().contains(amount);
  }

  /** Without states, a run must have been eligible or running at some time in the window. */
  private boolean isInWindow(RunRecord run) {
    TimeWindow window = query.window();
    return query.states().isEmpty()
        ? window.since() == Clock.UNSET || window.overlaps(run.eligible(), run.end())
        : query.states().stream().anyMatch(state -> wasIn(state, run, window));
  }

  /** A run was in a final state only at the moment when it came to it. */
  private static boolean wasIn(String state, RunRecord run, TimeWindow window) {
    if (state.equals(JobState.PENDING.name())) {
      return window.overlaps(run.eligible(), run.start() == Clock.UNSET ? run.end() : run.start());
    }
    if (state.equals(JobState.RUNNING.name())) {
      return window.overlaps(run.start(), run.end());
    }
    if (state.equals(JobState.SUSPENDED.name())) {
      return run.suspensions().all().stream()
          .anyMatch(span -> window.overlaps(span.since(), span.until()));
    }
    return state.equals(run.state()) && window.overlaps(run.end(), run.end());
  }
}
