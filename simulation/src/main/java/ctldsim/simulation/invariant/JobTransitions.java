package ctldsim.simulation.invariant;

import ctldsim.common.journal.Event;
import ctldsim.protocol.job.Hold;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobStatus;
import org.jspecify.annotations.Nullable;

/** A job goes from pending through running to one final state, and back only by a requeue. */
final class JobTransitions implements Checker {
  private static final String RULE = "a job makes only legal transitions";

  @Override
  public void read(Event event) {
    if (event instanceof JobChanged change) {
      String fault = faultOf(change);
      if (fault != null) {
        throw new Violation(RULE, change.describe() + ", but " + fault);
      }
    }
  }

  private static @Nullable String faultOf(JobChanged change) {
    JobStatus before = change.before();
    JobStatus after = change.after();
    if (after.configuring() && !after.holdsResources()) {
      return "only a job that has nodes can wait for them";
    }
    if (after.holdsResources() && (after.allocation() == null || after.completing())) {
      return "a running job has an allocation that it is not leaving";
    }
    if (before == null) {
      return after.holdsResources() && change.cause() != JobCause.RESTORED
          ? "it has never been pending"
          : null;
    }
    if (change.started() && (!before.isPending() || before.completing())) {
      return "it was " + before.shownState();
    }
    if (change.started() && before.hold() != Hold.NONE) {
      return "it was held";
    }
    if (after.isSuspended() && !before.holdsResources()) {
      return "only a job that has started can be suspended";
    }
    if (before.isSuspended()
        && after.isSuspended()
        && !before.configuring()
        && before.suspension().ranBefore() != after.suspension().ranBefore()) {
      return "its run time moved while it was suspended";
    }
    if (change.resized()
        && (after.nodes().size() >= before.nodes().size()
            || !before.nodes().containsAll(after.nodes()))) {
      return "a job can only lose nodes";
    }
    if (before.isFinished() && after.isFinished() && before.state() != after.state()) {
      return "it had ended as " + before.state();
    }
    if (change.requeued() && after.restarts() != before.restarts() + 1) {
      return "its restarts went from " + before.restarts() + " to " + after.restarts();
    }
    return null;
  }
}
