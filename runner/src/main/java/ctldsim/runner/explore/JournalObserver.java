package ctldsim.runner.explore;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import ctldsim.common.journal.Entry;
import ctldsim.common.process.ExitStatus;
import ctldsim.nodesim.event.MachineChanged;
import ctldsim.nodesim.machine.MachineState;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.node.NodeChanged;
import ctldsim.protocol.node.NodeReason;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a story's journal for what the controller's last state does not tell. */
final class JournalObserver {
  /** More requeues than this, of one job after the faults have stopped, are a loop. */
  private static final int MOST_REQUEUES = 10;

  private final Multiset<String> boots = HashMultiset.create();
  private final Set<String> setAside = new HashSet<>();
  private final Map<String, String> lastReasons = new HashMap<>();
  private final Multiset<Long> requeues = HashMultiset.create();
  private @Nullable JobChanged loop;
  private @Nullable JobStatus withoutGpus;
  private boolean sawJob;

  void read(Entry entry) {
    if (entry.event() instanceof JobChanged change) {
      follow(change);
    } else if (entry.event() instanceof NodeChanged change) {
      NodeReason reason = change.after().reason();
      if (reason != null) {
        lastReasons.put(change.node(), reason.text());
        if (reason.text().equals(FaultGenerator.ADMIN_REASON)) {
          setAside.add(change.node());
        }
      }
    } else if (entry.event() instanceof MachineChanged change
        && change.before() == MachineState.OFF) {
      boots.add(change.node());
    }
  }

  private void follow(JobChanged change) {
    JobStatus job = change.after();
    sawJob = true;
    if (change.requeued() && requeues.add(job.id(), 1) == MOST_REQUEUES && loop == null) {
      loop = change;
    } else if (change.finished() && loop != null && loop.concernsJob(job.id())) {
      loop = null;
    }
    // Only the test for GPUs ends a story's batch script with this status.
    if (change.cause() == JobCause.EXITED
        && job.request().isBatch()
        && job.exit().equals(ExitStatus.of(1))
        && withoutGpus == null) {
      withoutGpus = job;
    }
  }

  void faultsStop() {
    requeues.clear();
    loop = null;
  }

  int bootsOf(String node) {
    return boots.count(node);
  }

  /** Whether the story's administrator has taken the node out of service. */
  boolean isSetAside(String node) {
    return setAside.contains(node);
  }

  Optional<String> lastReasonOf(String node) {
    return Optional.ofNullable(lastReasons.get(node));
  }

  /** The requeue that made a loop. */
  Optional<JobChanged> loop() {
    return Optional.ofNullable(loop);
  }

  Optional<JobStatus> jobWithoutGpus() {
    return Optional.ofNullable(withoutGpus);
  }

  boolean sawJob() {
    return sawJob;
  }
}
