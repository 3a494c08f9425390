package ctldsim.runner.scenario.play;

import com.google.common.primitives.Longs;
import ctldsim.common.error.InputException;
import ctldsim.common.format.Durations;
import ctldsim.common.journal.Entry;
import ctldsim.common.kernel.EventLoop;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.PriorityChanged;
import ctldsim.simulation.Simulation;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * How far a story may go. A story that never ends meets one of these limits within about a minute.
 * One that is merely large does not, because work is forgiven as the story makes progress.
 */
final class StoryLimits {
  static final String IS_IT_ENDLESS =
      "does a loop, or a job that submits itself, go on for ever? If not, try ";

  /** The most jobs, journal entries and unforgiven units of work, before {@code --limits}. */
  record Ceilings(long jobs, long entries, long work) {
    static final Ceilings USUAL = new Ceilings(250_000, 8_000_000, 3_000_000_000L);

    Ceilings times(long factor) {
      return new Ceilings(jobs * factor, entries * factor, work * factor);
    }
  }

  // What the journal's readers do, and what its entries set off, is counted by the entry.
  private static final long WORK_FOR_AN_ENTRY = 500;
  private static final long WORK_FOR_A_PRIORITY = 40;

  private static final long FORGIVEN_FOR_A_STEP = 200_000;
  private static final long FORGIVEN_FOR_A_JOB = 2_000_000;

  /** Stands for the submitter of a job that a scenario's step submitted. */
  private static final long A_STEP = 0;

  private final EventLoop loop;
  private final long factor;
  private final Ceilings most;

  /** For each job that has not yet finished, the id of the job that submitted it. */
  private final Map<Long, Long> submitters = new HashMap<>();

  /** Those who will submit nothing more: a step, and each job of a step that has finished. */
  private final Set<Long> finiteSubmitters = new HashSet<>();

  private long entries;
  private long priorityChanges;
  private long jobs;
  private long forgivenWork;

  /** Subscribes to a simulation that has not begun. */
  StoryLimits(Simulation simulation, Ceilings ceilings) {
    this.loop = simulation.loop();
    this.factor = simulation.setup().limits();
    this.most = ceilings.times(factor);
    finiteSubmitters.add(A_STEP);
    simulation.journal().subscribe(this::read);
  }

  /** To be called for each step of the scenario, of which there are only so many. */
  void stepBegins() {
    forgive(FORGIVEN_FOR_A_STEP);
  }

  /** Only work that is done can be forgiven, so a loop that follows gains nothing. */
  private void forgive(long units) {
    forgivenWork = Math.min(work(), forgivenWork + units);
  }

  private long work() {
    return loop.effort().units()
        + entries * WORK_FOR_AN_ENTRY
        + priorityChanges * WORK_FOR_A_PRIORITY;
  }

  private void read(Entry entry) {
    if (entry.event() instanceof PriorityChanged) {
      priorityChanges++; // The event log does not keep them all, so they cost only time.
    } else {
      entries++;
    }
    if (entry.event() instanceof JobChanged change) {
      follow(change);
    }
  }

  private void follow(JobChanged change) {
    JobStatus job = change.after();
    if (change.before() == null) {
      submitters.put(job.id(), submitterOf(job));
      jobs++;
    } else if (change.requeued()) {
      jobs++;
    }
    Long submitter = change.finished() ? submitters.remove(job.id()) : null;
    if (submitter == null) {
      return;
    }
    if (submitter == A_STEP) {
      finiteSubmitters.add(job.id());
    }
    boolean arrayCanFinish = job.array() == null || job.array().size() <= most.jobs();
    if (finiteSubmitters.contains(submitter) && arrayCanFinish) {
      forgive(FORGIVEN_FOR_A_JOB);
    }
  }

  /** A job inherits the variables of the one that submits it. */
  private static long submitterOf(JobStatus job) {
    String text = job.request().submission().environment().get("SLURM_JOB_ID");
    Long id = text == null ? null : Longs.tryParse(text);
    return id == null ? A_STEP : id;
  }

  /** Throws an {@link InputException} if the story has passed a limit. */
  void check() {
    check(jobs, most.jobs(), "jobs and requeues");
    check(entries, most.entries(), "events");
    check(work() - forgivenWork, most.work(), "units of work");
    if (HeapGuard.isFull()) {
      throw HeapGuard.refusal(theStoryNow());
    }
  }

  private void check(long count, long limit, String what) {
    if (count > limit) {
      throw new InputException(
          null,
          theStoryNow() + " passes the limit of " + limit + " " + what,
          IS_IT_ENDLESS + "--limits " + 10 * factor);
    }
  }

  private String theStoryNow() {
    return "at " + Durations.clock(loop.start(), loop.now()) + " the story";
  }
}
