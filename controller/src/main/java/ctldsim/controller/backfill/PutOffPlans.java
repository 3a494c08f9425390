package ctldsim.controller.backfill;

import ctldsim.common.kernel.Clock;
import ctldsim.controller.queue.QueueEntry;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where nobody looks at plans, one matters only if a job behind it could otherwise start now. So it
 * is put off until such a job comes, and mostly never made.
 *
 * <p>A pass that finds the nodes as the last one left them need not test the same jobs again. It
 * takes that pass's plans over, and goes on with the first job that is new.
 */
final class PutOffPlans {
  private final Planner planner;

  /** The jobs that the pass has tested, in order. The first {@link #made} have their plans. */
  private final List<QueueEntry> tested = new ArrayList<>();

  private int made;

  /** The last pass, for as long as this one has met the same jobs. */
  private @Nullable PutOffPlans last;

  private long holdsUntil = Clock.NEVER;

  /** {@code last} is from a pass that started nothing, and since which no node has changed. */
  PutOffPlans(Planner planner, @Nullable PutOffPlans last) {
    this.planner = planner;
    this.last = last;
  }

  /**
   * Puts the job's plan off, unless it has room to start now. Then all plans before it are made,
   * and the caller is to consider the job.
   */
  boolean putsOff(QueueEntry entry) {
    boolean putsOff = wasTestedLast(entry) || !mayStartNow(entry);
    tested.add(entry);
    made = putsOff ? made : tested.size();
    return putsOff;
  }

  private boolean wasTestedLast(QueueEntry entry) {
    if (last != null
        && tested.size() < last.tested.size()
        && last.tested.get(tested.size()).equals(entry)) {
      return true;
    }
    leaveLastPass();
    return false;
  }

  /** Its plans are of use only if all their jobs have come again. */
  void leaveLastPass() {
    if (last != null && !tested.isEmpty()) {
      holdsUntil = last.holdsUntil();
      if (last.made <= tested.size()) {
        planner.takeOver(last.planner);
        made = last.made;
      }
    }
    last = null;
  }

  /** Makes the plans that were put off, for as long as they leave room for {@code entry}. */
  private boolean mayStartNow(QueueEntry entry) {
    boolean hasRoom = planner.leavesRoomNow(entry) && planner.offersRoomNow(entry);
    while (hasRoom && made < tested.size()) {
      long plansOnOpenNodes = planner.plansOnOpenNodes();
      planner.consider(tested.get(made++));
      hasRoom = planner.plansOnOpenNodes() == plansOnOpenNodes || planner.leavesRoomNow(entry);
    }
    return hasRoom;
  }

  void makeAll() {
    leaveLastPass();
    while (made < tested.size()) {
      planner.consider(tested.get(made++));
    }
  }

  /** Until when the mere passing of time changes nothing that this pass has found. */
  long holdsUntil() {
    return Math.min(holdsUntil, planner.holdsUntil());
  }
}
