package ctldsim.commands.json;

import com.google.common.collect.ImmutableList;
import ctldsim.common.hostlist.HostList;
import ctldsim.protocol.reservation.ReservationFlag;
import ctldsim.protocol.reservation.ReservationView;

/** A reservation as {@code scontrol show reservation --json} gives it. */
public final class ReservationData {
  /** Another order than in the text. */
  private static final ImmutableList<ReservationFlag> FLAG_ORDER =
      ImmutableList.of(
          ReservationFlag.MAINT,
          ReservationFlag.DAILY,
          ReservationFlag.WEEKLY,
          ReservationFlag.IGNORE_JOBS,
          ReservationFlag.PART_NODES,
          ReservationFlag.OVERLAP,
          ReservationFlag.SPEC_NODES,
          ReservationFlag.ALL_NODES,
          ReservationFlag.NO_HOLD_JOBS_AFTER_END,
          ReservationFlag.HOURLY);

  /** The default of PURGE_COMP, which Slurm gives even without that flag. */
  private static final long PURGE_SECONDS = 300;

  private ReservationData() {}

  public static DataMap of(ReservationView reservation) {
    return new DataMap()
        .put("accounts", String.join(",", reservation.accounts()))
        .blank("burst_buffer")
        .put("core_count", reservation.cores())
        .words("core_specializations")
        .moment("end_time", reservation.end())
        .blank("features")
        .put("flags", FLAG_ORDER.stream().filter(reservation.flags()::contains).toList())
        .put("groups", String.join(",", reservation.groups()))
        .blank("licenses")
        .put("max_start_delay", 0)
        .put("name", reservation.name())
        .put("node_count", reservation.nodes().size())
        .put("node_list", HostList.compress(reservation.nodes()))
        .put("partition", reservation.partition())
        .put("purge_completed", new DataMap().number("time", PURGE_SECONDS))
        .moment("start_time", reservation.start())
        .put("tres", "cpu=" + reservation.cpus())
        .put("users", String.join(",", reservation.users()));
  }
}
