package ctldsim.controller.depend;

import static java.util.stream.Collectors.joining;

import ctldsim.common.kernel.Clock;
import ctldsim.controller.job.Job;
import ctldsim.controller.job.JobListener;
import ctldsim.controller.state.Context;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.job.ArrayPlace;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.PendingReason;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** What each pending job still waits for. A term that is met once stays met. */
public final class Dependencies implements JobListener {
  /** The id under which jobs that wait as {@code singleton} are filed. */
  private static final long SINGLETONS = 0;

  private static final SlurmError CIRCULAR = new SlurmError("Circular job dependency");

  /** The terms of one job that are not met, each with whether it has failed for good. */
  private record Open(String text, boolean anyOf, Map<Dependency.Term, Boolean> failed) {
    boolean isHopeless() {
      return anyOf ? !failed.containsValue(false) : failed.containsValue(true);
    }
  }

  private final Context context;
  private final TermRule rule;
  private final Map<Job, Open> open = new HashMap<>();
  private final Map<Long, Set<Job>> dependents = new HashMap<>();
  private final List<Consumer<Job>> listeners = new ArrayList<>();

  public Dependencies(Context context) {
    this.context = context;
    this.rule = new TermRule(context);
    context.jobs().listen(this);
  }

  /** Tells {@code listener} of each job whose dependency is worth testing again. */
  public void listen(Consumer<Job> listener) {
    listeners.add(listener);
  }

  /** Refuses a malformed dependency, and one on the outcome of a job that is not known. */
  public void admit(JobStatus status) {
    String text = status.request().dependency();
    for (Dependency.Term term :
        text == null ? List.<Dependency.Term>of() : Dependency.parse(text).terms()) {
      boolean needsOutcome =
          term.kind() == Dependency.Kind.AFTEROK || term.kind() == Dependency.Kind.AFTERNOTOK;
      if (term.jobId() != status.id()
          && context.jobs().find(status.id()).isPresent()
          && leadsTo(status.id(), term.jobId(), new HashSet<>())) {
        throw new SlurmRefusal(CIRCULAR);
      }
      if (term.jobId() == status.id()
          || (needsOutcome && rule.targetsOf(Job.hypothetical(status), term).isEmpty())) {
        throw new SlurmRefusal(SlurmError.DEPENDENCY);
      }
    }
  }

  /** Whether job {@code from} waits for {@code goal}, perhaps by way of others. */
  private boolean leadsTo(long goal, long from, Set<Long> seen) {
    return from == goal
        || (seen.add(from)
            && context
                .jobs()
                .find(from)
                .filter(job -> job.status().isPending())
                .flatMap(this::openTerms)
                .stream()
                .flatMap(terms -> terms.failed().keySet().stream())
                .anyMatch(term -> leadsTo(goal, term.jobId(), seen)));
  }

  /** Has a term of the job's dependency count as failed, whatever became of the job it names. */
  public void markFailed(Job job, String term) {
    openTerms(job)
        .ifPresent(
            terms ->
                Dependency.parse(term).terms().forEach(each -> terms.failed().put(each, true)));
  }

  /** Whether each task of this array waits for its own counterpart. */
  public boolean pairsTasks(Job job) {
    return openTerms(job).stream()
        .flatMap(terms -> terms.failed().keySet().stream())
        .anyMatch(term -> term.kind() == Dependency.Kind.AFTERCORR);
  }

  public Optional<Obstacle> obstacleTo(Job job) {
    Open terms = openTerms(job).orElse(null);
    if (terms == null || terms.failed().isEmpty()) {
      return Optional.empty();
    }
    ArrayPlace array = job.status().array();
    // A job that can never run is not tested again, so its other terms go on showing.
    List<Dependency.Term> untested =
        terms.isHopeless() ? List.of() : List.copyOf(terms.failed().keySet());
    for (Dependency.Term term : untested) {
      boolean perTask =
          term.kind() == Dependency.Kind.AFTERCORR && array != null && array.gathered();
      TermRule.Outcome outcome = perTask ? TermRule.Outcome.UNFULFILLED : rule.test(job, term);
      if (outcome == TermRule.Outcome.MET && terms.anyOf()) {
        terms.failed().clear();
        break;
      } else if (outcome == TermRule.Outcome.MET) {
        terms.failed().remove(term);
      } else if (outcome == TermRule.Outcome.FAILED) {
        terms.failed().put(term, true);
      }
    }
    return remaining(job).map(text -> obstacle(terms, text));
  }

  private static Obstacle obstacle(Open terms, String text) {
    return terms.isHopeless()
        ? new Obstacle(
            PendingReason.DEPENDENCY_NEVER_SATISFIED,
            () -> "its --dependency can never be met: " + text)
        : new Obstacle(PendingReason.DEPENDENCY, () -> "its --dependency is not met: " + text);
  }

  /** When the mere passing of time meets one of its terms. */
  public long nextDueTime(Job job) {
    Optional<Open> terms = openTerms(job);
    if (terms.isEmpty()) {
      return Clock.NEVER;
    }
    return terms.get().failed().keySet().stream()
        .filter(term -> term.kind() == Dependency.Kind.AFTER)
        .mapToLong(term -> rule.dueTime(job, term))
        .min()
        .orElse(Clock.NEVER);
  }

  /** What is not met yet, as squeue's {@code %E} prints it. */
  public Optional<String> remaining(Job job) {
    return (job.status().isPending() ? openTerms(job) : Optional.ofNullable(open.get(job)))
        .filter(terms -> !terms.failed().isEmpty())
        .map(
            terms ->
                terms.failed().entrySet().stream()
                    .map(
                        term ->
                            text(term.getKey()) + (term.getValue() ? "(failed)" : "(unfulfilled)"))
                    .collect(joining(terms.anyOf() ? "?" : ",")));
  }

  private String text(Dependency.Term term) {
    if (term.kind() == Dependency.Kind.SINGLETON) {
      return term.kind().word();
    }
    boolean wholeArray = !context.jobs().ofArray(term.jobId()).isEmpty();
    String task = term.task() != Dependency.ALL_TASKS ? "_" + term.task() : wholeArray ? "_*" : "";
    return term.kind().word()
        + ":"
        + term.jobId()
        + task
        + (term.delayMinutes() > 0 ? "+" + term.delayMinutes() : "");
  }

  private Optional<Open> openTerms(Job job) {
    String text = job.request().dependency();
    Open known = open.get(job);
    if (text == null) {
      open.remove(job);
      return Optional.empty();
    }
    if (known == null || !known.text().equals(text)) {
      Dependency dependency = Dependency.parse(text);
      known = new Open(text, dependency.anyOf(), new LinkedHashMap<>());
      for (Dependency.Term term : dependency.terms()) {
        known.failed().put(term, false);
        await(job, term);
      }
      open.put(job, known);
    }
    return Optional.of(known);
  }

  @Override
  public void changed(Job job, JobChanged change) {
    ArrayPlace array = job.status().array();
    if (!dependents.isEmpty() && change.before() != null && change.cause() != JobCause.ELIGIBLE) {
      wakeDependentsOf(job.id());
      wakeDependentsOf(SINGLETONS);
      if (array != null) {
        wakeDependentsOf(array.arrayId());
      }
    }
    if (change.cause() == JobCause.FORGOTTEN) {
      open.remove(job);
      forgetDependentsOf(job.id());
      if (array != null) {
        forgetDependentsOf(array.arrayId());
      }
    } else if (change.requeued() && open.containsKey(job)) {
      open.get(job).failed().keySet().forEach(term -> await(job, term));
    }
  }

  /** An array's id outlives the record that bears it, for as long as a task is known. */
  private void forgetDependentsOf(long id) {
    if (context.jobs().ofArray(id).isEmpty()) {
      dependents.remove(id);
    }
  }

  private void await(Job job, Dependency.Term term) {
    dependents.computeIfAbsent(term.jobId(), id -> new LinkedHashSet<>()).add(job);
  }

  private void wakeDependentsOf(long id) {
    Set<Job> waiting = dependents.get(id);
    if (waiting != null) {
      waiting.removeIf(job -> !job.status().isPending());
      waiting.forEach(job -> listeners.forEach(listener -> listener.accept(job)));
    }
  }
}
