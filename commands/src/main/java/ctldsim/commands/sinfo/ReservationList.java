package ctldsim.commands.sinfo;

import ctldsim.common.format.SlurmTime;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.process.Output;
import ctldsim.controller.Controller;
import ctldsim.controller.node.Node;
import ctldsim.controller.reservation.Reservation;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** What sinfo says of reservations. */
final class ReservationList {
  private static final String NAME_HEADER = "RESV_NAME";

  private ReservationList() {}

  /** Without the header, the names are not brought to one width. */
  static void print(Controller controller, boolean withHeader, Output out) {
    List<Reservation> all = controller.reservations().all();
    if (all.isEmpty()) {
      out.line("No reservations in the system");
      return;
    }
    int width = NAME_HEADER.length();
    if (withHeader) {
      width = all.stream().mapToInt(each -> each.name().length()).reduce(width, Math::max);
      out.line(line(width, NAME_HEADER, "STATE", "START_TIME", "END_TIME", "DURATION", "NODELIST"));
    }
    for (Reservation each : all) {
      out.line(
          line(
              width,
              each.name(),
              each.isActiveAt(controller.context().now()) ? "ACTIVE" : "INACTIVE",
              SlurmTime.moment(each.start()),
              SlurmTime.moment(each.end()),
              SlurmTime.padded(each.end() - each.start()),
              HostList.compressSorted(each.nodes())));
    }
  }

  private static String line(int nameWidth, Object... cells) {
    return String.format(Locale.ROOT, "%-" + nameWidth + "s  %8s  %19s  %19s  %11s  %s", cells);
  }

  /** The name of the reservation that has {@code node} now. */
  static Optional<String> activeOn(Controller controller, Node node) {
    return controller.reservations().all().stream()
        .filter(each -> each.isActiveAt(controller.context().now()))
        .filter(each -> each.nodes().contains(node.name()))
        .map(Reservation::name)
        .findFirst();
  }
}
