package ctldsim.simulation.snapshot;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.primitives.ImmutableLongArray;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.journal.Journal;
import ctldsim.common.message.BatchLaunch;
import ctldsim.common.message.BatchWork;
import ctldsim.common.message.ControllerMessage;
import ctldsim.common.message.JobRun;
import ctldsim.nodesim.Machines;
import ctldsim.protocol.job.Hold;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.PendingReason;
import ctldsim.protocol.job.PriorityChanged;
import ctldsim.protocol.job.ReasonChanged;
import ctldsim.protocol.node.BaseState;
import ctldsim.protocol.node.NodeCause;
import ctldsim.protocol.node.NodeChanged;
import ctldsim.protocol.node.NodeFlag;
import ctldsim.protocol.node.NodeStatus;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Tells those of a snapshot who do not read the saved state: the journal and the machines. */
final class Arrival {
  private Arrival() {}

  static void announce(Journal journal, List<ShownJob> jobs, Collection<ShownNode> nodes) {
    for (ShownJob job : jobs) {
      journal.record(new JobChanged(JobCause.RESTORED, "", null, job.status()));
      journal.record(new PriorityChanged(job.id(), ImmutableLongArray.of(job.priority())));
      if (job.status().isPending() && !job.reason().equals(PendingReason.NONE)) {
        String evidence = evidence(job);
        journal.record(new ReasonChanged(job.id(), new Obstacle(job.reason(), () -> evidence)));
      }
    }
    NodeStatus unknown = new NodeStatus(BaseState.UNKNOWN, ImmutableSet.of(), null);
    for (ShownNode node : nodes) {
      NodeStatus status = node.status();
      NodeStatus before = status.has(NodeFlag.CLOUD) ? unknown.with(NodeFlag.CLOUD) : unknown;
      journal.record(
          new NodeChanged(node.name(), NodeCause.RESTORED, status.text(), before, status));
    }
  }

  static String evidence(ShownJob job) {
    return job.status().hold() == Hold.NONE
        ? "the real controller gave this reason when the snapshot was taken"
        : "it was held when the snapshot was taken, and stays so until scontrol release";
  }

  /** A job that is COMPLETING is taken to need all of KillWait. */
  static void putOnMachines(Machines machines, List<ShownJob> jobs, Site site) {
    long killWait = site.conf().seconds(ConfKey.KILL_WAIT);
    for (ShownJob job : jobs) {
      JobStatus status = job.status();
      if (status.completing()) {
        JobRun run = new JobRun(job.id(), status.restarts() - (status.isPending() ? 1 : 0));
        long ended = status.isPending() ? site.now() : status.endTime();
        machines.adoptLeaving(
            new ControllerMessage.Launch(
                run, status.request().user(), status.allocated().shares(), null),
            Math.max(1, ended + killWait - site.now()));
      }
    }
    // The script of a heterogeneous job is launched once its last component is up.
    Set<Long> booting =
        jobs.stream()
            .map(ShownJob::status)
            .filter(JobStatus::configuring)
            .map(JobStatus::leaderId)
            .collect(Collectors.toSet());
    jobs.stream()
        .map(ShownJob::status)
        .filter(status -> status.holdsResources() && !status.configuring())
        .filter(status -> !(status.request().isBatch() && booting.contains(status.id())))
        .forEach(status -> adopt(machines, status));
  }

  private static void adopt(Machines machines, JobStatus job) {
    machines.adoptRunning(launchOf(job));
    if (job.isSuspended()) {
      machines.suspend(new ControllerMessage.Suspend(job.run(), /* stops= */ true));
    }
  }

  private static ControllerMessage.Launch launchOf(JobStatus job) {
    BatchWork work = job.request().work();
    return new ControllerMessage.Launch(
        job.run(),
        job.request().user(),
        job.allocated().shares(),
        work == null || job.isLaterComponent()
            ? null
            : new BatchLaunch(work, ImmutableMap.of(), null, "/dev/null", "/dev/null", false));
  }
}
