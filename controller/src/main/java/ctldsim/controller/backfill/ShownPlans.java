package ctldsim.controller.backfill;

import static java.util.Objects.requireNonNull;

import ctldsim.common.kernel.Clock;
import ctldsim.controller.job.Job;
import ctldsim.controller.queue.QueueEntry;
import ctldsim.protocol.job.Plan;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What commands show of the plans of one pass: each job's expected start, and PLANNED nodes. */
final class ShownPlans {
  private record Earliest(QueueEntry entry, long start) {}

  private final BitSet plannedNodes = new BitSet();

  /** For each job, the earliest start that it was given, and the entry that gave it. */
  private final Map<Job, Earliest> earliest = new HashMap<>();

  BitSet plannedNodes() {
    return plannedNodes;
  }

  /**
   * A job with several partitions shows the earliest of its plans, and only that marks its {@code
   * nodes} as PLANNED. An array shows the start of its first task and the nodes of its last.
   */
  void show(QueueEntry entry, @Nullable Plan plan, BitSet nodes) {
    Job job = entry.job();
    Earliest before = earliest.get(job);
    long start = plan == null ? Clock.NEVER : plan.start();
    if (before == null || start < before.start()) {
      earliest.put(job, new Earliest(entry, start));
      job.setPlan(plan);
      plannedNodes.or(nodes);
    } else if (before.entry().equals(entry) && !nodes.isEmpty()) {
      job.setPlan(new Plan(before.start(), requireNonNull(plan).nodes()));
      plannedNodes.or(nodes);
    }
  }
}
