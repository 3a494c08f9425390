package ctldsim.simulation.invariant;

import com.google.common.collect.Iterables;
import ctldsim.common.journal.Event;
import ctldsim.controller.Inspector;
import ctldsim.protocol.job.HetPlace;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobStatus;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The components of a heterogeneous job start together on different nodes, and are requeued
 * together. None runs on once the first has left its nodes.
 */
final class ComponentsTogether implements Checker {
  private static final String RULE = "components start and are requeued together";

  /** The leaders of the jobs that have changed in this instant, each with its components' ids. */
  private final Map<Long, List<Long>> changed = new LinkedHashMap<>();

  @Override
  public void read(Event event) {
    if (event instanceof JobChanged change && change.cause() != JobCause.RESTORED) {
      HetPlace het = change.after().het();
      if (het != null) {
        changed.put(het.leaderId(), het.ids());
      }
    }
  }

  @Override
  public void instantEnded(Inspector controller) {
    for (List<Long> ids : changed.values()) {
      check(ids.stream().flatMap(id -> controller.job(id).stream()).toList());
    }
    changed.clear();
  }

  private static void check(List<JobStatus> components) {
    Set<String> nodes = new HashSet<>();
    for (JobStatus running : Iterables.filter(components, JobStatus::holdsResources)) {
      for (JobStatus other : components) {
        boolean leaderIsGone =
            !other.isLaterComponent() && other.isFinished() && !other.completing();
        if (other.isPending() || leaderIsGone) {
          throw new Violation(
              RULE,
              "job "
                  + running.id()
                  + " runs, while job "
                  + other.id()
                  + " is "
                  + other.shownState());
        }
      }
      for (String node : running.nodes()) {
        if (!nodes.add(node)) {
          throw new Violation(
              RULE, "two components of job " + running.leaderId() + " have " + node);
        }
      }
    }
  }
}
