package ctldsim.commands.json;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import ctldsim.commands.show.ReservationText;
import ctldsim.common.hostlist.HostList;
import ctldsim.protocol.reservation.Reservation;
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
          ReservationFlag.ANY_NODES,
          ReservationFlag.STATIC,
          ReservationFlag.PART_NODES,
          ReservationFlag.OVERLAP,
          ReservationFlag.SPEC_NODES,
          ReservationFlag.TIME_FLOAT,
          ReservationFlag.REPLACE,
          ReservationFlag.ALL_NODES,
          ReservationFlag.PURGE_COMP,
          ReservationFlag.WEEKDAY,
          ReservationFlag.WEEKEND,
          ReservationFlag.FLEX,
          ReservationFlag.NO_HOLD_JOBS_AFTER_END,
          ReservationFlag.REPLACE_DOWN,
          ReservationFlag.MAGNETIC,
          ReservationFlag.HOURLY,
          ReservationFlag.USER_DELETE,
          ReservationFlag.FORCE_START);

  private ReservationData() {}

  public static DataMap of(ReservationView view) {
    Reservation reservation = view.reservation();
    return new DataMap()
        .put("accounts", String.join(",", reservation.accounts()))
        .put("burst_buffer", reservation.burstBuffer())
        .put("core_count", view.cores())
        .put(
            "core_specializations",
            Lists.transform(
                reservation.shares(),
                share ->
                    new DataMap()
                        .put("node", share.node())
                        .put("core", ReservationText.cores(share))))
        .moment("end_time", reservation.end())
        .put("features", reservation.features())
        .put("flags", FLAG_ORDER.stream().filter(reservation.flags()::contains).toList())
        .put("groups", String.join(",", reservation.groups()))
        .put("licenses", ReservationText.licenses(reservation))
        .put("max_start_delay", reservation.maxStartDelay())
        .put("name", reservation.name())
        .put("node_count", reservation.nodes().size())
        .put("node_list", HostList.compress(reservation.nodes()))
        .put("partition", reservation.partition())
        .put("purge_completed", new DataMap().number("time", reservation.purgeAfter()))
        .moment("start_time", reservation.start())
        .put("tres", ReservationText.tres(view))
        .put("users", String.join(",", reservation.users()));
  }
}
