package ctldsim.runner.scenario.play;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import ctldsim.common.journal.Entry;
import ctldsim.common.journal.Event;
import ctldsim.common.journal.Journal;
import ctldsim.common.message.PowerProgram;
import ctldsim.nodesim.cloud.Bill;
import ctldsim.nodesim.cloud.CostMeter;
import ctldsim.nodesim.event.ProgramCalled;
import ctldsim.protocol.job.ArrayPlace;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.PriorityChanged;
import ctldsim.protocol.job.ReasonChanged;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** The journal of one story, with what conditions ask of it. */
public final class EventLog {
  /** A queue that ages changes its priorities by the million. Later changes are not kept. */
  private static final int MOST_PRIORITY_CHANGES = 100_000;

  private record Task(long arrayId, int index) {}

  /** A job's states so far, and its latest status. */
  private static final class Life {
    final List<JobState> states = new ArrayList<>(List.of(JobState.PENDING));
    JobStatus status;
    long since;
    long changes;

    Life(JobStatus status) {
      this.status = status;
    }
  }

  private final List<Entry> entries = new ArrayList<>();
  private final Map<Long, Life> lives = new HashMap<>();
  private final ListMultimap<PowerProgram, String> calls = ArrayListMultimap.create();
  private final ListMultimap<Optional<String>, String> logs = ArrayListMultimap.create();
  private final CostMeter meter = new CostMeter();
  private final Map<Task, Life> tasks = new HashMap<>();
  private final Set<Long> unfinished = new HashSet<>();
  private int entriesLogged;
  private long priorityChanges;

  EventLog() {}

  void subscribeTo(Journal journal) {
    journal.subscribe(this::read);
    meter.subscribeTo(journal);
  }

  private void read(Entry entry) {
    if (entry.event() instanceof PriorityChanged && ++priorityChanges > MOST_PRIORITY_CHANGES) {
      return;
    }
    entries.add(entry);
    if (entry.event() instanceof JobChanged change) {
      follow(change, entry.time());
    } else if (entry.event() instanceof ReasonChanged change) {
      Optional.ofNullable(lives.get(change.jobId())).ifPresent(life -> life.changes++);
    } else if (entry.event() instanceof ProgramCalled call) {
      calls.put(call.program(), call.hostList());
    }
  }

  void controllerStarts(boolean clean) {
    if (clean) {
      unfinished.clear();
    }
  }

  private void follow(JobChanged change, long time) {
    JobStatus status = change.after();
    Life life = lives.computeIfAbsent(status.id(), id -> new Life(status));
    life.status = status;
    // That one task leaves an array changes nothing for the tasks that stay.
    life.changes += change.cause() == JobCause.TASKS_LEFT ? 0 : 1;
    ArrayPlace array = status.array();
    if (array != null && !array.gathered()) {
      tasks.put(new Task(array.arrayId(), array.task()), life);
    }
    if (status.isFinished()) {
      unfinished.remove(status.id());
    } else {
      unfinished.add(status.id());
    }
    followState(life, time);
  }

  private static void followState(Life life, long time) {
    JobState state = life.status.shownState();
    if (state == Iterables.getLast(life.states)) {
      return;
    }
    // Nobody could have seen a COMPLETING that lasted no time.
    if (life.since == time && Iterables.getLast(life.states) == JobState.COMPLETING) {
      life.states.remove(life.states.size() - 1);
    }
    if (state != Iterables.getLast(life.states)) {
      life.states.add(state);
    }
    life.since = time;
  }

  public List<Entry> entries() {
    return Collections.unmodifiableList(entries);
  }

  /** The log of a node's slurmd, or of the controller. Its text is made when it is first read. */
  public List<String> log(Optional<String> node) {
    for (; entriesLogged < entries.size(); entriesLogged++) {
      Event event = entries.get(entriesLogged).event();
      logs.putAll(event.logOwner(), event.logLines());
    }
    return Collections.unmodifiableList(logs.get(node));
  }

  Bill billAt(long now) {
    return meter.billAt(now);
  }

  List<String> callsOf(PowerProgram program) {
    return List.copyOf(calls.get(program));
  }

  List<String> historyOf(long jobId) {
    Life life = lives.get(jobId);
    return life == null ? List.of() : life.states.stream().map(JobState::name).toList();
  }

  int unfinishedJobs() {
    return unfinished.size();
  }

  /** A value that is equal at two moments if the journal told nothing of this job in between. */
  List<Long> revisionOf(long jobId, OptionalInt task) {
    Life own = task.isPresent() ? tasks.get(new Task(jobId, task.getAsInt())) : null;
    Life life = own != null ? own : lives.get(jobId);
    return life == null ? List.of() : List.of(life.status.id(), life.changes);
  }

  Optional<JobStatus> lastStatusOf(long jobId) {
    return Optional.ofNullable(lives.get(jobId)).map(life -> life.status);
  }
}
