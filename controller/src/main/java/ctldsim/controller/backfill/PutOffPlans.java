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
  private final LatePlans late;

  /** The jobs that the pass has tested, in order. The first {@link #made} have their plans. */
  private final List<QueueEntry> tested;

  private int made;

  /** The last pass, for as long as this one has met the same jobs. */
  private @Nullable PutOffPlans last;

  private long holdsUntil = Clock.NEVER;

  /** {@code last} is from a pass that started nothing, and since which no node has changed. */
  PutOffPlans(BackfillPass.Parts parts, Planner planner, @Nullable PutOffPlans last) {
    this.planner = planner;
    this.late = new LatePlans(parts, planner);
    this.last = last;
    this.tested =
        new ArrayList<>((int) Math.min(parts.queue().size(), parts.settings().maxJobsTested()));
  }

  /** Puts the job's plan off, unless it has room to start now. Returns whether it has started. */
  boolean starts(QueueEntry entry) {
    if (wasTestedLast(entry) || !mayStartNow(entry)) {
      tested.add(entry);
      return false;
    }
    if (made < tested.size() && planner.startsNow(entry)) {
      late.overtaken(entry.job(), tested.size());
      return true;
    }
    makeAll();
    tested.add(entry);
    made++;
    return planner.consider(entry) == Planner.Outcome.STARTED;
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

  /**
   * Makes the plans that were put off, for as long as they leave room for {@code entry} and one of
   * the rest may be in its way.
   */
  private boolean mayStartNow(QueueEntry entry) {
    boolean hasRoom = planner.leavesRoomNow(entry) && planner.offersRoomNow(entry);
    boolean mayOvertake = hasRoom && made < tested.size() && late.mayBeOvertakenBy(entry);
    // Early plans come in a row, so the rest is looked over again only after one that is late.
    boolean looksAhead = mayOvertake;
    while (hasRoom
        && made < tested.size()
        && !(looksAhead && late.areAllAfter(entry, tested, made))) {
      long plansOnOpenNodes = planner.plansOnOpenNodes();
      makeNext();
      looksAhead = mayOvertake && late.isLate(planner.lastStart());
      hasRoom = planner.plansOnOpenNodes() == plansOnOpenNodes || planner.leavesRoomNow(entry);
    }
    return hasRoom;
  }

  void makeAll() {
    leaveLastPass();
    while (made < tested.size()) {
      makeNext();
    }
  }

  private void makeNext() {
    planner.considerBefore(late.startedAfter(made), tested.get(made));
    made++;
  }

  /** Until when the mere passing of time changes nothing that this pass has found. */
  long holdsUntil() {
    return Math.min(holdsUntil, planner.holdsUntil());
  }
}
