package ctldsim.simulation.why;

import ctldsim.commands.show.ArrayText;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.hostlist.HostList;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.step.AdmissionPhase;
import ctldsim.protocol.step.Step;
import ctldsim.protocol.step.StepConsidered;
import ctldsim.protocol.step.StepEnded;
import ctldsim.protocol.step.StepOutcome;
import ctldsim.protocol.step.StepRequest;
import ctldsim.protocol.step.StepStarted;
import ctldsim.simulation.why.EventIndex.NumberedEntry;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A step's phases of admission. A request that has not passed them all has no number yet. */
final class StepAnswer {
  private final WhySources sources;
  private final JobStatus job;
  private final String suffix;
  private final String name;
  private final List<NumberedEntry> history;
  private final List<String> sentences = new ArrayList<>();

  StepAnswer(WhySources sources, JobStatus job, String suffix) {
    this.sources = sources;
    this.job = job;
    this.suffix = suffix;
    this.name = "Step " + ArrayText.ownId(job) + "." + suffix;
    this.history = sources.events().ofJob(job.id());
  }

  Answer answer() {
    return EventIndex.last(
            history, StepStarted.class, started -> started.step().suffix().equals(suffix))
        .map(start -> started(start, ((StepStarted) start.event()).step()))
        .orElseGet(this::unnumbered);
  }

  private Answer started(NumberedEntry start, Step step) {
    List<NumberedEntry> chain = new ArrayList<>();
    if (step.isNumbered()) {
      sentences.add("It completed every phase of admission, within " + limits() + ".");
      listPhases(List.of(AdmissionPhase.values()));
      chain.addAll(triesOf(step.request()));
    } else {
      sentences.add(
          "It needs no admission: "
              + (step.id() == Step.BATCH
                  ? "it is the job's script."
                  : "PrologFlags=Contain gives every job one."));
    }
    sentences.add(
        "It was given "
            + Phrases.amounts(
                step.tres().cpus(),
                step.tres().memory(),
                step.shares().stream().flatMap(share -> share.gres().stream()).toList())
            + " for "
            + Phrases.count(step.tasks(), "task")
            + (step.holdsResources()
                ? ", which no other step can have meanwhile."
                : ", which other steps may use too."));
    chain.add(start);
    Optional<NumberedEntry> end =
        EventIndex.last(history, StepEnded.class, ended -> ended.step().equals(step));
    end.ifPresent(chain::add);
    String state =
        end.map(entry -> ((StepEnded) entry.event()).state().name())
            .orElse("RUNNING on " + HostList.compressSorted(step.nodes()));
    return new Answer(name + " is " + state + ".", sentences, told(chain));
  }

  private Answer unnumbered() {
    Map<List<?>, NumberedEntry> lastTries = new LinkedHashMap<>();
    for (NumberedEntry entry : history) {
      if (entry.event() instanceof StepConsidered considered) {
        lastTries.put(srunOf(considered.request()), entry);
      }
    }
    List<NumberedEntry> stopped =
        lastTries.values().stream()
            .filter(
                entry ->
                    ((StepConsidered) entry.event()).admission() instanceof StepOutcome.Stopped)
            .toList();
    sentences.add(
        "A step gets its number only in the last phase of admission, within " + limits() + ".");
    stopped.forEach(this::explainStop);
    if (stopped.isEmpty()) {
      sentences.add(
          "No request of this job, which is " + job.shownState() + ", is deferred or was refused.");
    }
    return new Answer(name + " has not started.", sentences, told(stopped));
  }

  private void explainStop(NumberedEntry entry) {
    StepConsidered considered = (StepConsidered) entry.event();
    StepOutcome.Stopped stop = (StepOutcome.Stopped) considered.admission();
    boolean deferred = stop instanceof StepOutcome.Deferred;
    sentences.add(
        "The request for '"
            + considered.request().name()
            + "' was "
            + (deferred ? "deferred" : "refused")
            + " at "
            + sources.time(entry.time())
            + ".");
    listPhases(stop.completed());
    sentences.add("[stop] " + stop.phase().title() + ": " + stop.evidence());
    if (!deferred) {
      sentences.add("It is not tried again. srun says: " + stop.error().text());
    } else if (job.holdsResources() && job.restarts() == considered.request().run().restarts()) {
      sentences.add(
          "It holds nothing. While its srun waits, it is tried again when a step ends (step_retry_count in SchedulerParameters) or the wait times out.");
    } else {
      sentences.add("That run of the job ended before its turn came.");
    }
  }

  private void listPhases(List<AdmissionPhase> phases) {
    phases.forEach(phase -> sentences.add("[done] " + phase.title() + ": " + phase.finding()));
  }

  private String limits() {
    return sources.setting(ConfKey.MAX_STEP_COUNT)
        + " and "
        + sources.setting(ConfKey.MAX_TASKS_PER_NODE);
  }

  private List<NumberedEntry> triesOf(StepRequest request) {
    return history.stream()
        .filter(
            entry ->
                entry.event() instanceof StepConsidered considered
                    && srunOf(considered.request()).equals(srunOf(request)))
        .toList();
  }

  private static List<?> srunOf(StepRequest request) {
    return List.of(request.run(), request.srun());
  }

  private static List<Answer.Cause> told(List<NumberedEntry> chain) {
    return chain.stream()
        .map(entry -> new Answer.Cause(entry.time(), entry.event().describe()))
        .toList();
  }
}
