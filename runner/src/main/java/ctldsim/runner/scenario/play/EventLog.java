package ctldsim.runner.scenario.play;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import ctldsim.common.journal.Entry;
import ctldsim.common.journal.Event;
import ctldsim.common.message.PowerProgram;
import ctldsim.nodesim.cloud.Bill;
import ctldsim.nodesim.cloud.CostMeter;
import ctldsim.nodesim.event.ProgramCalled;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.job.JobStatus;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The journal of one story, kept whole, with what conditions ask of it. */
public final class EventLog {
  /** A job's states so far, and its latest status. */
  private static final class Life {
    final List<JobState> states = new ArrayList<>(List.of(JobState.PENDING));
    JobStatus status;
    long since;

    Life(JobStatus status) {
      this.status = status;
    }
  }

  private final List<Entry> entries = new ArrayList<>();
  private final Map<Long, Life> lives = new HashMap<>();
  private final ListMultimap<PowerProgram, String> calls = ArrayListMultimap.create();
  private final ListMultimap<Optional<String>, String> logs = ArrayListMultimap.create();
  private final CostMeter meter = new CostMeter();
  private int entriesLogged;

  EventLog() {}

  void read(Entry entry) {
    entries.add(entry);
    meter.read(entry);
    if (entry.event() instanceof JobChanged change) {
      follow(change.after(), entry.time());
    } else if (entry.event() instanceof ProgramCalled call) {
      calls.put(call.program(), call.hostList());
    }
  }

  private void follow(JobStatus status, long time) {
    Life life = lives.computeIfAbsent(status.id(), id -> new Life(status));
    life.status = status;
    JobState state = status.shownState();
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

  Optional<JobStatus> lastStatusOf(long jobId) {
    return Optional.ofNullable(lives.get(jobId)).map(life -> life.status);
  }
}
