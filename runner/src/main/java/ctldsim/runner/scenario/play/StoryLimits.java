package ctldsim.runner.scenario.play;

import com.google.common.primitives.Longs;
import ctldsim.common.effort.Chore;
import ctldsim.common.error.InputException;
import ctldsim.common.format.Durations;
import ctldsim.common.journal.Entry;
import ctldsim.common.kernel.EventLoop;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.PriorityChanged;
import ctldsim.simulation.Simulation;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How far a story may go. The counts keep it within a small heap, and the work within a few
 * seconds.
 */
final class StoryLimits {
  private static final long EVENTS = 500_000;
  private static final long JOBS = 15_000;
  private static final long GENERATIONS = 5_000;
  private static final long WORK = 300_000_000;

  private static final long WORK_FOR_A_NODE = 20_000;

  // A story that makes progress is large, not endless, and has so much of its work forgiven.
  private static final long WORK_FOR_A_COMMAND = 200_000;
  private static final long WORK_FOR_A_JOB = 2_000_000;

  /** A job, and the one that submitted it. Each requeue makes it a generation younger. */
  private static final class Descent {
    final @Nullable Descent parent;
    int generation;
    boolean finished;

    Descent(@Nullable Descent parent) {
      this.parent = parent;
      this.generation = parent == null ? 1 : parent.generation + 1;
    }
  }

  private final EventLoop loop;
  private final long factor;
  private final long mostWork;
  private final Map<Long, Descent> descents = new HashMap<>();
  private long entries;
  private long jobs;
  private int generations;
  private long forgivenWork;

  /** Subscribes to a simulation that has not begun. */
  StoryLimits(Simulation simulation) {
    this.loop = simulation.loop();
    this.factor = simulation.setup().limits();
    this.mostWork = WORK + WORK_FOR_A_NODE * simulation.config().slurm().nodes().size();
    simulation.journal().subscribe(this::read);
  }

  void allowForCommand() {
    forgive(WORK_FOR_A_COMMAND);
  }

  /** Nothing is saved up, so a loop that follows is stopped as soon as any. */
  private void forgive(long work) {
    forgivenWork = Math.min(loop.effort().units(), forgivenWork + work);
  }

  private void read(Entry entry) {
    entries++;
    // A new priority sets off little else.
    loop.effort().spend(entry.event() instanceof PriorityChanged ? Chore.JOB : Chore.JOURNAL_ENTRY);
    if (entry.event() instanceof JobChanged change) {
      follow(change);
    }
  }

  private void follow(JobChanged change) {
    JobStatus job = change.after();
    Descent descent = descents.get(job.id());
    if (descent == null || change.before() == null) {
      descent = new Descent(submitterOf(job));
      descents.put(job.id(), descent);
      jobs++;
    } else if (change.requeued()) {
      descent.generation++;
      jobs++;
    }
    generations = Math.max(generations, descent.generation);
    if (change.finished() && !descent.finished) {
      descent.finished = true;
      forgive(isOfFiniteBatch(job, descent) ? WORK_FOR_A_JOB : 0);
    }
  }

  /** A job inherits the variables of the one that submits it. */
  private @Nullable Descent submitterOf(JobStatus job) {
    String id = job.request().submission().environment().get("SLURM_JOB_ID");
    return id == null ? null : descents.get(Longs.tryParse(id));
  }

  /** Whether a step submitted it, or a step's job that has ended, and all like it can end too. */
  private boolean isOfFiniteBatch(JobStatus job, Descent descent) {
    return (descent.parent == null || (descent.parent.finished && descent.parent.generation == 1))
        && (job.array() == null || job.array().size() <= JOBS * factor);
  }

  /** Throws an {@link InputException} if the story has passed a limit. */
  void check() {
    check(generations, GENERATIONS, "jobs in a row, each submitted by the last or its requeue");
    check(jobs, JOBS, "jobs and requeues");
    check(Math.max(loop.eventsRun(), entries), EVENTS, "events");
    check(loop.effort().units() - forgivenWork, mostWork, "units of work");
  }

  private void check(long count, long usualLimit, String what) {
    long limit = usualLimit * factor;
    if (count > limit) {
      throw new InputException(
          null,
          "at "
              + Durations.clock(loop.now())
              + " the story passes the limit of "
              + limit
              + " "
              + what,
          "does a loop, or a job that submits itself, go on for ever? If not, try --limits "
              + 10 * factor);
    }
  }
}
