package ctldsim.controller.backfill;

import ctldsim.common.conf.ConfWord;
import ctldsim.controller.job.Job;
import ctldsim.controller.queue.QueueEntry;
import ctldsim.controller.state.Context;
import ctldsim.protocol.Shortcut;
import ctldsim.protocol.job.NodeClaim;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A plan that cannot begin before a job's end is not in that job's way, so the job may start while
 * the plan is still put off. Should a later job need the plan, it comes out as it would have: the
 * job has left its nodes by then, and the search for the plan does not wait for its end.
 */
final class LatePlans {
  private final BackfillPass.Parts parts;
  private final Planner planner;

  /** The jobs that have overtaken plans, each with how many tested jobs were ahead of it. */
  private final Map<Job, Integer> overtakers = new LinkedHashMap<>();

  /** No plan that is put off ahead of {@link #firstEarly} can begin by then. */
  private long after;

  private int firstEarly;

  LatePlans(BackfillPass.Parts parts, Planner planner) {
    this.parts = parts;
    this.planner = planner;
  }

  /** Whether the start of {@code entry} changes nothing for plans but the use of its nodes. */
  boolean mayBeOvertakenBy(QueueEntry entry) {
    Context context = parts.context();
    return context.shortcuts().takes(Shortcut.SKIP_LATE_PLANS)
        && hasPlainTerms(entry)
        && !entry.hasSeveralPartitions()
        && entry.job().request().timeMin().isEmpty()
        && !entry.job().request().reboots()
        && context.conf().helpers().features().isEmpty()
        && !context.conf().has(ConfWord.GANG)
        && parts.policies().reservations().isEmpty()
        && !parts.placer().preemptor().isEnabled();
  }

  /** Other terms depend on who has been on a node, or on the nodes around it. */
  private boolean hasPlainTerms(QueueEntry entry) {
    NodeClaim claim = entry.demand().claim();
    return (claim == NodeClaim.OWN_CPUS || claim == NodeClaim.WHOLE_NODES)
        && !parts
            .context()
            .exclusiveUnits()
            .bearOn(entry.demand().request(), entry.partition().conf());
  }

  /**
   * Whether none of {@code tested}, from the first whose plan is not {@code made}, can begin before
   * {@code entry} would end.
   */
  boolean areAllAfter(QueueEntry entry, List<QueueEntry> tested, int made) {
    // A plan's start is rounded down.
    long end = parts.context().now() + entry.leastLength() + parts.settings().resolution();
    firstEarly = end > after ? made : Math.max(firstEarly, made);
    // Room can be counted only where the overtakers have ended.
    after = startedAfter(made).isEmpty() ? end : Math.max(after, end);
    while (firstEarly < tested.size()
        && hasPlainTerms(tested.get(firstEarly))
        && !planner.mayHaveRoomBy(tested.get(firstEarly), after)) {
      firstEarly++;
    }
    return firstEarly == tested.size();
  }

  boolean isLate(long start) {
    return start > after;
  }

  void overtaken(Job job, int jobsAhead) {
    overtakers.put(job, jobsAhead);
  }

  /**
   * A live view of the jobs that were not yet running when the tested job at {@code place} came up.
   */
  Set<Job> startedAfter(int place) {
    if (overtakers.isEmpty()) {
      return Set.of();
    }
    overtakers.values().removeIf(ahead -> ahead <= place);
    return overtakers.keySet();
  }
}
