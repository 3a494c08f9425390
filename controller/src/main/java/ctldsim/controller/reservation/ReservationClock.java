package ctldsim.controller.reservation;

import com.google.common.math.LongMath;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.format.SlurmTime;
import ctldsim.controller.core.PeriodicTask;
import ctldsim.controller.core.Timers;
import ctldsim.controller.job.Job;
import ctldsim.controller.node.Node;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.node.NodeCause;
import ctldsim.protocol.node.NodeFlag;
import ctldsim.protocol.node.NodeStatus;
import ctldsim.protocol.reservation.Reservation;
import ctldsim.protocol.reservation.ReservationFlag;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * What the passing of time does to reservations. At a poll every 5 seconds nodes get and lose their
 * flags, and lost ones are replaced. The check of time limits, every 30, ends the jobs of a
 * reservation that is over and then drops it.
 */
final class ReservationClock {
  private static final long POLL = 5;
  private static final long JOB_CHECK = 30;

  private final Context context;
  private final ReservationTable table;
  private final Supplier<NodeReplacer> replacer;
  private final ReservationEnds ends;
  private final Consumer<Job> endsJob;
  private final ReservationScripts scripts;
  private final Timers.Alarm poll;
  private final Timers.Alarm check;

  /** Since when a check has found each PURGE_COMP reservation without jobs, by its id. */
  private final Map<Integer, Long> unusedSince = new HashMap<>();

  private BitSet flagged = new BitSet();
  private boolean isWatching;

  ReservationClock(
      Context context,
      ReservationTable table,
      Supplier<NodeReplacer> replacer,
      Consumer<Job> endsJob) {
    this.context = context;
    this.table = table;
    this.replacer = replacer;
    this.ends = new ReservationEnds(context, table);
    this.endsJob = endsJob;
    this.scripts = new ReservationScripts(context);
    table.listen(scripts::changed);
    this.poll = context.timers().alarm(PeriodicTask.RESERVATIONS, this::poll);
    this.check = context.timers().alarm(PeriodicTask.JOB_CHECK, this::check);
    table.listen(change -> wake());
  }

  /**
   * Takes up the reservations of the last controller, whose slurm.conf may have had other nodes.
   */
  void resume() {
    table.reservations().forEach(scripts::resume);
    table.reservations().forEach(replacer.get()::follow);
    wake();
  }

  /** A cluster that has never had a reservation is not watched. */
  private void wake() {
    if (!isWatching) {
      isWatching = true;
      context.partitions().listen(this::partitionChanged);
      context.nodes().listeners().onStatus(node -> nodeChanged());
      context.jobs().listen((job, change) -> jobChanged(change));
    }
    poll.setOnGrid(context.now(), POLL);
    setCheck();
  }

  private void partitionChanged() {
    table.reservations().stream()
        .filter(each -> each.has(ReservationFlag.PART_NODES))
        .forEach(each -> replacer.get().follow(each));
    nodeChanged();
  }

  private void nodeChanged() {
    if (table.all().stream().anyMatch(each -> NodeReplacer.mayChange(each.stored()))) {
      poll.setOnGrid(context.now(), POLL);
    }
  }

  private void jobChanged(JobChanged change) {
    for (String name :
        change.after().isFinished()
            ? List.<String>of()
            : ReservationTable.namedBy(change.after().request())) {
      table.find(name).ifPresent(own -> unusedSince.remove(own.stored().id()));
    }
    if (table.all().stream().anyMatch(each -> each.stored().has(ReservationFlag.PURGE_COMP))) {
      check.setOnGrid(context.now(), JOB_CHECK);
    }
  }

  private void setCheck() {
    for (Reservation reservation : table.reservations()) {
      if (reservation.has(ReservationFlag.TIME_FLOAT) && reservation.hasDuration()) {
        continue;
      }
      check.setOnGrid(reservation.end() + 1, JOB_CHECK);
      if (reservation.has(ReservationFlag.PURGE_COMP) && table.jobsOf(reservation).isEmpty()) {
        Long since = unusedSince.get(reservation.id());
        check.setOnGrid(
            since == null
                ? reservation.start()
                : LongMath.saturatedAdd(since, reservation.purgeAfter()),
            JOB_CHECK);
      }
    }
  }

  private void poll() {
    long now = context.now();
    table.reservations().forEach(each -> replacer.get().replaceLostNodes(each));
    table.reservations().forEach(scripts::callWhatIsDue);
    BitSet reserved = new BitSet();
    BitSet maintained = new BitSet();
    for (ReservationTable.Booking booking : table.all()) {
      Reservation reservation = booking.stored();
      if (booking.marksNodesAt(now)) {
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
    for (Reservation reservation : table.reservations()) {
      if (reservation.end() < context.now()) {
        end(reservation);
      } else if (isUnusedTooLong(reservation)) {
        purge(reservation);
      }
    }
    setCheck();
  }

  private boolean isUnusedTooLong(Reservation reservation) {
    return reservation.has(ReservationFlag.PURGE_COMP)
        && reservation.isActiveAt(context.now())
        && table.jobsOf(reservation).isEmpty()
        && context.now() - unusedSince.computeIfAbsent(reservation.id(), id -> context.now())
            >= reservation.purgeAfter();
  }

  private void purge(Reservation reservation) {
    context.log(
        "Reservation "
            + reservation.name()
            + " has no more jobs for "
            + SlurmTime.padded(reservation.purgeAfter())
            + ", ending it");
    if (Recurrence.repeats(reservation)) {
      table.put(reservation, ReservationChanged.Kind.SKIPPED);
      table.repeat(reservation);
    } else {
      ends.drop(reservation, ReservationChanged.Kind.PURGED);
    }
  }

  private void end(Reservation reservation) {
    scripts.callWhatIsDue(reservation);
    List<Job> running =
        context.jobs().running().stream()
            .filter(job -> reservation.name().equals(job.status().runsInReservation()))
            .toList();
    if (Recurrence.repeats(reservation)) {
      table.repeat(reservation);
    } else if (running.isEmpty() || reservation.has(ReservationFlag.FLEX)) {
      ends.drop(reservation, ReservationChanged.Kind.EXPIRED);
    } else if (context.now() - reservation.end() > context.conf().seconds(ConfKey.RESV_OVER_RUN)) {
      for (Job job : running) {
        context.log("Reservation ended for " + job.status().logName());
        endsJob.accept(job);
      }
    }
  }
}
