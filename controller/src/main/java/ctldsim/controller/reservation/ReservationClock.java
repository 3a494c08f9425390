package ctldsim.controller.reservation;

import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.ConfKey;
import ctldsim.controller.core.PeriodicTask;
import ctldsim.controller.core.Timers;
import ctldsim.controller.job.Job;
import ctldsim.controller.node.Node;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.Hold;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.job.JobStatusBuilder;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.PendingReason;
import ctldsim.protocol.job.ReasonCode;
import ctldsim.protocol.node.NodeCause;
import ctldsim.protocol.node.NodeFlag;
import ctldsim.protocol.node.NodeStatus;
import ctldsim.protocol.reservation.ReservationFlag;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;

/**
 * What the passing of time does to reservations. Nodes get and lose their flags at a poll every 5
 * seconds. The check of time limits, every 30, ends the jobs of one that is over and then drops it.
 */
final class ReservationClock {
  private static final long POLL = 5;
  private static final long JOB_CHECK = 30;

  private final Context context;
  private final ReservationTable table;
  private final Consumer<Job> endsJob;
  private final long overRun;
  private final Timers.Alarm poll;
  private final Timers.Alarm check;
  private BitSet flagged = new BitSet();

  ReservationClock(Context context, ReservationTable table, Consumer<Job> endsJob) {
    this.context = context;
    this.table = table;
    this.endsJob = endsJob;
    this.overRun = context.conf().seconds(ConfKey.RESV_OVER_RUN);
    this.poll = context.timers().alarm(PeriodicTask.RESERVATIONS, this::poll);
    this.check = context.timers().alarm(PeriodicTask.JOB_CHECK, this::check);
  }

  /** To be called at the start, and whenever a reservation has changed. */
  void wake() {
    poll.setOnGrid(context.now(), POLL);
    setCheck();
  }

  private void setCheck() {
    table.all().forEach(booking -> check.setOnGrid(booking.reservation().end() + 1, JOB_CHECK));
  }

  private void poll() {
    long now = context.now();
    BitSet reserved = new BitSet();
    BitSet maintained = new BitSet();
    for (ReservationTable.Booking booking : ImmutableList.copyOf(table.all())) {
      Reservation reservation = booking.reservation();
      if (reservation.isActiveAt(now)) {
        reserved.or(booking.nodes());
        if (reservation.has(ReservationFlag.MAINT)) {
          maintained.or(booking.nodes());
        }
      }
      if (now < reservation.end()) {
        poll.setOnGrid(now < reservation.start() ? reservation.start() : reservation.end(), POLL);
      }
    }
    flagged.or(reserved);
    flagged.stream()
        .forEach(
            index -> flag(context.nodes().get(index), reserved.get(index), maintained.get(index)));
    flagged = reserved;
    context.passes().somethingChanged();
  }

  private void flag(Node node, boolean reserved, boolean maintained) {
    NodeStatus next = node.status().without(NodeFlag.RESERVED, NodeFlag.MAINTENANCE);
    next = reserved ? next.with(NodeFlag.RESERVED) : next;
    next = maintained ? next.with(NodeFlag.MAINTENANCE) : next;
    if (!next.equals(node.status())) {
      context.nodes().change(node, next, NodeCause.RESERVATION);
      context.passes().request();
    }
  }

  private void check() {
    long now = context.now();
    for (ReservationTable.Booking booking : ImmutableList.copyOf(table.all())) {
      Reservation reservation = booking.reservation();
      if (reservation.end() >= now) {
        continue;
      }
      List<Job> running = ReservationTable.naming(reservation, context.jobs().running());
      if (reservation.repeatsEvery() > 0) {
        table.put(
            reservation.shiftedBy(reservation.repeatsEvery()), ReservationChanged.Kind.REPEATED);
      } else if (running.isEmpty()) {
        expire(reservation);
      } else if (reservation.end() + overRun < now) {
        for (Job job : running) {
          context.log("Reservation ended for " + job.status().logName());
          endsJob.accept(job);
        }
      }
    }
    setCheck();
  }

  /** Its jobs forget it, and those that still wait are held. */
  private void expire(Reservation reservation) {
    String name = reservation.name();
    for (Job job : ReservationTable.naming(reservation, context.jobs().all())) {
      JobStatusBuilder next =
          job.status().toBuilder().request(job.request().toBuilder().reservation(null).build());
      if (!job.status().isPending() || reservation.has(ReservationFlag.NO_HOLD_JOBS_AFTER_END)) {
        context
            .jobs()
            .change(job, next.build(), JobCause.UPDATED, "reservation " + name + " is over");
        continue;
      }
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
                  () ->
                      "reservation " + name + " ended before the job could start, so it is held"));
    }
    table.remove(reservation, ReservationChanged.Kind.EXPIRED);
  }
}
