package ctldsim.controller;

import com.google.common.collect.ImmutableList;
import ctldsim.controller.job.JobTable;
import ctldsim.controller.node.SavedNode;
import ctldsim.controller.priority.Priorities;
import ctldsim.controller.reservation.Reservations;
import ctldsim.controller.step.Steps;
import org.jspecify.annotations.Nullable;

/**
 * What a controller leaves for the next. It lacks what Slurm does not save: partitions changed with
 * scontrol, plans, timers' phases, and what was learned of a cloud node's devices.
 *
 * @param unsaved null unless this is a snapshot of a real controller, which has not stopped
 */
public record SavedState(
    long nextJobId,
    ImmutableList<JobTable.Saved> jobs,
    ImmutableList<SavedNode> nodes,
    ImmutableList<Steps.Saved> steps,
    ImmutableList<Reservations.Saved> reservations,
    Priorities.@Nullable Saved usage,
    @Nullable UnsavedState unsaved) {

  static SavedState empty(long nextJobId) {
    return new SavedState(
        nextJobId,
        ImmutableList.of(),
        ImmutableList.of(),
        ImmutableList.of(),
        ImmutableList.of(),
        null,
        null);
  }

  /** What a clean start keeps: job ids go on from where they were. */
  public SavedState cleaned() {
    return empty(nextJobId);
  }
}
