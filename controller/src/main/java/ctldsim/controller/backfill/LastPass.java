package ctldsim.controller.backfill;

import ctldsim.protocol.Shortcut;
import org.jspecify.annotations.Nullable;

/** Keeps the {@link PutOffPlans} of the last pass for as long as the next may go on from them. */
final class LastPass {
  private final BackfillPass.Parts parts;
  private @Nullable PutOffPlans plans;
  private long nodesVersion;
  private long holdsUntil;

  LastPass(BackfillPass.Parts parts) {
    this.parts = parts;
    // MinPrioThreshold decides by a job's priority whether it is planned.
    parts.context().jobs().listenToPriorities(() -> plans = null);
  }

  /** Called as a pass begins: gives it the last one's plans, if they still stand. */
  @Nullable PutOffPlans take() {
    PutOffPlans standing =
        nodesVersion == parts.forecast().version()
                && parts.context().now() < holdsUntil
                && dependOnNodesAlone()
            ? plans
            : null;
    plans = null;
    nodesVersion = parts.forecast().version();
    return standing;
  }

  /** Called as a pass ends. */
  void keep(PutOffPlans made) {
    plans = dependOnNodesAlone() ? made : null;
    holdsUntil = made.holdsUntil();
  }

  /** Reservations and preemption change with time, and with more than the nodes' use. */
  private boolean dependOnNodesAlone() {
    return parts.context().shortcuts().takes(Shortcut.CONTINUE_PASS)
        && parts.policies().reservations().isEmpty()
        && !parts.placer().preemptor().isEnabled();
  }
}
