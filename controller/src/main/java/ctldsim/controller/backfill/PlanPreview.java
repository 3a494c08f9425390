package ctldsim.controller.backfill;

import ctldsim.controller.queue.QueueEntry;
import ctldsim.protocol.job.ArrayPlace;

/**
 * Makes the plans that a backfill pass has put off, when a client asks for them. It goes through
 * the queue as a pass would now, but starts nothing and changes no job's reason.
 */
final class PlanPreview {
  private PlanPreview() {}

  static void update(BackfillPass.Parts parts) {
    BackfillSettings settings = parts.settings();
    Planner planner = new Planner(parts, /* mayStart= */ false);
    MaxJobsPerPass quotas = new MaxJobsPerPass(settings, parts.policies().accounting());
    for (QueueEntry entry = parts.queue().first();
        entry != null && planner.plansSought() < settings.maxJobsTested();
        entry = parts.queue().after(entry)) {
      ArrayPlace array = entry.job().status().array();
      long tasks =
          array == null
              ? 1
              : Math.min(
                  parts.policies().arrays().tasksThatMayStart(entry.job()),
                  settings.maxArrayPlans());
      for (int task = 0; task < tasks; task++) {
        if (parts.policies().limitOn(entry).isPresent()
            || !quotas.admits(entry)
            || planner.consider(entry) != Planner.Outcome.PLANNED) {
          break;
        }
      }
    }
    parts.context().nodes().setPlanned(planner.plannedNodes());
  }
}
