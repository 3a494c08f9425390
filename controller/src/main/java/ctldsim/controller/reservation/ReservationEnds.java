package ctldsim.controller.reservation;

import com.google.common.base.Strings;
import com.google.common.collect.Iterables;
import ctldsim.controller.job.Job;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.Hold;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.job.JobStatusBuilder;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.PendingReason;
import ctldsim.protocol.job.ReasonCode;
import ctldsim.protocol.reservation.Reservation;
import ctldsim.protocol.reservation.ReservationFlag;

/** Drops a reservation, which its jobs then forget. */
final class ReservationEnds {
  private final Context context;
  private final ReservationTable table;

  ReservationEnds(Context context, ReservationTable table) {
    this.context = context;
    this.table = table;
  }

  /** A job that still waits, and names no other reservation, is held. */
  void drop(Reservation reservation, ReservationChanged.Kind kind) {
    String name = reservation.name();
    for (Job job : ReservationTable.naming(reservation, context.jobs().all())) {
      String others =
          String.join(
              ",",
              Iterables.filter(
                  ReservationTable.namedBy(job.request()), each -> !each.equals(name)));
      JobStatusBuilder next =
          job.status().toBuilder()
              .request(job.request().toBuilder().reservation(Strings.emptyToNull(others)).build());
      if (job.status().isPending()
          && others.isEmpty()
          && !reservation.has(ReservationFlag.NO_HOLD_JOBS_AFTER_END)) {
        hold(job, next, name);
      } else {
        context
            .jobs()
            .change(job, next.build(), JobCause.UPDATED, "reservation " + name + " is over");
      }
    }
    table.remove(reservation, kind);
  }

  private void hold(Job job, JobStatusBuilder next, String name) {
    context
        .jobs()
        .change(
            job, next.hold(Hold.ADMIN).heldState(JobState.RESV_DEL_HOLD).build(), JobCause.HELD);
    context
        .jobs()
        .setObstacle(
            job,
            new Obstacle(
                new PendingReason(ReasonCode.RESERVATION_DELETED, name),
                () -> "reservation " + name + " ended before the job could start, so it is held"));
  }
}
