package ctldsim.controller.plugin;

import com.google.common.base.Joiner;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.kernel.ClockStart;
import ctldsim.protocol.plugin.LuaConstants;
import ctldsim.protocol.reservation.Reservation;
import ctldsim.protocol.reservation.ReservationFlag;
import ctldsim.protocol.reservation.ReservationView;

/** An entry of a script's {@code slurm.reservations}. */
final class ReservationRec {
  private ReservationRec() {}

  static ScriptRecord of(ReservationView view, ClockStart clock, boolean hasDatabase) {
    Reservation reservation = view.reservation();
    return new ScriptRecord()
        .with("start_time", clock.unixTime(reservation.start()))
        .with("end_time", clock.unixTime(reservation.end()))
        .with(
            "duration",
            reservation.hasDuration()
                ? ScriptRecord.minutes(reservation.end() - reservation.start())
                : LuaConstants.NO_VAL)
        .with("node_list", HostList.compressSorted(reservation.nodes()))
        .with("node_cnt", reservation.nodes().size())
        .with("partition", reservation.partition())
        .with("features", reservation.features())
        .with("licenses", Joiner.on(',').withKeyValueSeparator(':').join(reservation.licenses()))
        .with("users", String.join(",", reservation.users()))
        .with("accounts", String.join(",", reservation.accounts()))
        .with("assoc_list", hasDatabase ? ScriptRecord.NOT_MODELLED : null)
        .with("full_nodes", reservation.shares().isEmpty())
        .with("flags_set_node", view.isActive() && !reservation.nodes().isEmpty())
        .with("flags", reservation.flags().stream().mapToLong(flag -> 1L << placeOf(flag)).sum());
  }

  private static int placeOf(ReservationFlag flag) {
    return switch (flag) {
      case MAINT -> 0;
      case DAILY -> 2;
      case WEEKLY -> 4;
      case IGNORE_JOBS -> 6;
      case ANY_NODES -> 8;
      case STATIC -> 10;
      case PART_NODES -> 12;
      case OVERLAP -> 14;
      case SPEC_NODES -> 15;
      case TIME_FLOAT -> 17;
      case REPLACE -> 18;
      case ALL_NODES -> 19;
      case PURGE_COMP -> 20;
      case WEEKDAY -> 21;
      case WEEKEND -> 23;
      case FLEX -> 25;
      case NO_HOLD_JOBS_AFTER_END -> 29;
      case REPLACE_DOWN -> 30;
      case MAGNETIC -> 32;
      case HOURLY -> 35;
      case USER_DELETE -> 39;
      case FORCE_START -> 42;
    };
  }
}
