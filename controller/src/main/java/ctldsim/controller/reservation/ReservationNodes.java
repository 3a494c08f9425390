package ctldsim.controller.reservation;

import ctldsim.controller.job.Job;
import ctldsim.controller.state.Context;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.reservation.ReservationFlag;
import java.util.BitSet;

/** Chooses the nodes of a reservation, and tests them against jobs and other reservations. */
final class ReservationNodes {
  private static final SlurmError OVERLAP =
      new SlurmError("Requested reservation overlaps with another reservation");

  /** How far ahead two repeating reservations are compared. */
  private static final long HORIZON = 7 * 86_400;

  private final Context context;
  private final ReservationTable table;

  ReservationNodes(Context context, ReservationTable table) {
    this.context = context;
    this.table = table;
  }

  /** Refuses nodes that another reservation has then, or on which a job will still be running. */
  void requireFree(Reservation wanted, BitSet nodes) {
    if (nodes.intersects(reservedDuring(wanted))) {
      throw new SlurmRefusal(OVERLAP);
    }
    if (!wanted.has(ReservationFlag.IGNORE_JOBS) && nodes.intersects(busyAtStartOf(wanted))) {
      throw new SlurmRefusal(SlurmError.NODES_BUSY);
    }
  }

  /**
   * Takes {@code count} of {@code offered}, in node order: first those that it has already, then
   * those that are up and free in time, then the rest that it may have.
   */
  BitSet pick(Reservation wanted, BitSet offered, int count) {
    BitSet allowed = (BitSet) offered.clone();
    allowed.andNot(reservedDuring(wanted));
    if (!wanted.has(ReservationFlag.MAINT)) {
      allowed.and(context.nodes().available());
    }
    BitSet free = (BitSet) allowed.clone();
    free.andNot(busyAtStartOf(wanted));
    BitSet picked = context.nodes().setOf(wanted.nodes());
    while (picked.cardinality() > count) {
      int idle =
          picked.stream()
              .filter(index -> context.nodes().get(index).usage().isIdle())
              .findFirst()
              .orElse(picked.nextSetBit(0));
      picked.clear(idle);
    }
    fill(picked, free, count);
    if (wanted.has(ReservationFlag.IGNORE_JOBS)) {
      fill(picked, allowed, count);
    }
    if (picked.cardinality() < count) {
      throw new SlurmRefusal(SlurmError.NODES_BUSY);
    }
    return picked;
  }

  private static void fill(BitSet picked, BitSet from, int count) {
    BitSet more = (BitSet) from.clone();
    more.andNot(picked);
    more.stream().limit(count - picked.cardinality()).forEach(picked::set);
  }

  private BitSet reservedDuring(Reservation wanted) {
    BitSet reserved = new BitSet();
    for (ReservationTable.Booking booking : table.all()) {
      Reservation other = booking.reservation();
      if (!other.name().equals(wanted.name())
          && !other.mayOverlap()
          && !wanted.mayOverlap()
          && coincide(wanted, other)) {
        reserved.or(booking.nodes());
      }
    }
    return reserved;
  }

  private static boolean coincide(Reservation one, Reservation other) {
    long horizon = Math.max(one.start(), other.start()) + HORIZON;
    while (!one.meets(other.start(), other.end())) {
      boolean oneIsFirst = one.end() <= other.start();
      Reservation first = oneIsFirst ? one : other;
      if (first.repeatsEvery() == 0 || first.start() > horizon) {
        return false;
      }
      other = oneIsFirst ? other : one;
      one = first.shiftedBy(first.repeatsEvery());
    }
    return true;
  }

  private BitSet busyAtStartOf(Reservation wanted) {
    BitSet busy = new BitSet();
    for (Job job : context.jobs().running()) {
      if (job.status().endTime() > wanted.start()
          && !wanted.name().equals(job.request().reservation())) {
        busy.or(context.nodes().setOf(job.allocation().nodes()));
      }
    }
    return busy;
  }
}
