package ctldsim.controller.backfill;

import com.google.common.collect.ImmutableList;
import ctldsim.controller.queue.QueueEntry;
import ctldsim.protocol.job.Plan;
import java.util.BitSet;

/** The expected starts of sched/builtin: each job after the one before it, if they share a node. */
final class BuiltinEstimates {
  private static final int DEPTH = 50;

  private BuiltinEstimates() {}

  static void update(BackfillPass.Parts parts) {
    BitSet taken = new BitSet();
    long lastEnd = 0;
    QueueEntry entry = parts.queue().first();
    for (int count = 0;
        entry != null && count <= DEPTH;
        count++, entry = parts.queue().after(entry)) {
      StartForecast.Start found =
          parts
              .forecast()
              .earliest(entry.demand(), entry.job().user(), parts.context().nodes().available())
              .orElse(null);
      // Nodes that are down count too (scenario cancelled-job-shows-cpus-of-builtin-estimate).
      BitSet nodes = found == null ? parts.context().nodes().members() : found.placement().nodes();
      parts.placer().trials().notePlan(entry.job(), entry.demand(), nodes);
      if (found == null) {
        entry.job().setPlan(null);
        continue;
      }
      long start = taken.intersects(nodes) ? Math.max(found.time(), lastEnd) : found.time();
      entry.job().setPlan(new Plan(start, ImmutableList.of()));
      taken.or(nodes);
      lastEnd = start + entry.leastLength();
    }
  }
}
