package ctldsim.commands.sinfo;

import ctldsim.commands.show.ListingStyle;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.process.Output;
import ctldsim.protocol.reservation.ReservationView;
import java.util.List;
import java.util.Locale;

/** What sinfo says of reservations. */
final class ReservationList {
  private static final String NAME_HEADER = "RESV_NAME";

  private ReservationList() {}

  /** Without the header, the names are not brought to one width. */
  static void print(List<ReservationView> all, ListingStyle style, boolean withHeader, Output out) {

    if (all.isEmpty()) {
      out.line("No reservations in the system");
      return;
    }
    int width = NAME_HEADER.length();
    if (withHeader) {
      width = all.stream().mapToInt(each -> each.name().length()).reduce(width, Math::max);
      out.line(line(width, NAME_HEADER, "STATE", "START_TIME", "END_TIME", "DURATION", "NODELIST"));
    }
    for (ReservationView each : all) {
      out.line(
          line(
              width,
              each.name(),
              each.isActive() ? "ACTIVE" : "INACTIVE",
              style.moment(each.reservation().start()),
              style.moment(each.reservation().end()),
              SlurmTime.padded(each.reservation().duration()),
              HostList.compressSorted(each.reservation().nodes())));
    }
  }

  private static String line(int nameWidth, Object... cells) {
    return String.format(Locale.ROOT, "%-" + nameWidth + "s  %8s  %19s  %19s  %11s  %s", cells);
  }
}
