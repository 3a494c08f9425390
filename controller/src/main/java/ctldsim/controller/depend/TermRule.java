package ctldsim.controller.depend;

import static java.util.Objects.requireNonNull;

import ctldsim.common.kernel.Clock;
import ctldsim.controller.job.Job;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.ArrayPlace;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.job.JobStatus;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** Whether one term of a dependency is met. A job that has been forgotten counts as met. */
final class TermRule {
  enum Outcome {
    MET,
    UNFULFILLED,
    FAILED
  }

  private final Context context;

  TermRule(Context context) {
    this.context = context;
  }

  Outcome test(Job dependent, Dependency.Term term) {
    if (term.kind() == Dependency.Kind.SINGLETON) {
      return metIf(rivalsOf(dependent).findAny().isEmpty());
    }
    List<JobStatus> targets = targetsOf(dependent, term);
    if (term.kind() == Dependency.Kind.AFTER) {
      return metIf(dueTime(dependent, term) <= context.now());
    }
    if (term.kind() == Dependency.Kind.AFTERNOTOK
        && targets.stream()
            .anyMatch(
                target ->
                    target.id() == term.jobId() && target.heldState() == JobState.SPECIAL_EXIT)) {
      return Outcome.MET;
    }
    if (targets.stream().anyMatch(target -> !target.isFinished() || target.completing())) {
      return Outcome.UNFULFILLED;
    }
    boolean allCompleted =
        targets.stream().allMatch(target -> target.state() == JobState.COMPLETED);
    boolean wantsFailure = term.kind() == Dependency.Kind.AFTERNOTOK;
    return term.kind() == Dependency.Kind.AFTERANY
            || targets.isEmpty()
            || allCompleted != wantsFailure
        ? Outcome.MET
        : Outcome.FAILED;
  }

  /** When an {@code after} term is met, if its jobs have started and their nodes are up. */
  long dueTime(Job dependent, Dependency.Term term) {
    long due = Clock.UNSET;
    for (JobStatus target : targetsOf(dependent, term)) {
      due =
          Math.max(
              due,
              target.isPending() || target.configuring()
                  ? Clock.NEVER
                  : target.startTime() + term.delayMinutes() * 60);
    }
    return due;
  }

  private static Outcome metIf(boolean met) {
    return met ? Outcome.MET : Outcome.UNFULFILLED;
  }

  private Stream<Job> rivalsOf(Job job) {
    Stream<Job> earlier = context.jobs().pending().stream().filter(other -> other.id() < job.id());
    return Stream.concat(context.jobs().running().stream(), earlier)
        .filter(
            other ->
                other.user().equals(job.user())
                    && other.status().leaderId() != job.status().leaderId()
                    && other.request().name().equals(job.request().name()));
  }

  List<JobStatus> targetsOf(Job dependent, Dependency.Term term) {
    Collection<Job> array = context.jobs().ofArray(term.jobId());
    if (array.isEmpty()) {
      return context.jobs().find(term.jobId()).map(Job::status).stream().toList();
    }
    ArrayPlace own = dependent.status().array();
    int task = term.kind() == Dependency.Kind.AFTERCORR && own != null ? own.task() : term.task();
    List<JobStatus> all = array.stream().map(Job::status).toList();
    List<JobStatus> named =
        all.stream()
            .filter(
                each ->
                    task == Dependency.ALL_TASKS
                        || requireNonNull(each.array()).tasks().contains(task))
            .toList();
    // Scenario aftercorr-without-counterpart-waits-for-the-array.
    return named.isEmpty() && term.kind() == Dependency.Kind.AFTERCORR ? all : named;
  }
}
