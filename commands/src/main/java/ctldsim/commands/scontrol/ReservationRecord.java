package ctldsim.commands.scontrol;

import static ctldsim.commands.show.NullText.orNull;

import ctldsim.commands.show.ListingStyle;
import ctldsim.commands.show.ReservationText;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.hostlist.HostList;
import ctldsim.protocol.reservation.Reservation;
import ctldsim.protocol.reservation.ReservationView;
import java.util.ArrayList;
import java.util.List;

/** The lines of {@code scontrol show reservation}. */
final class ReservationRecord {
  private ReservationRecord() {}

  static List<String> lines(ReservationView view, ListingStyle style) {
    Reservation reservation = view.reservation();
    List<String> lines = new ArrayList<>();
    lines.add(
        "ReservationName="
            + reservation.name()
            + " StartTime="
            + style.moment(reservation.start())
            + " EndTime="
            + style.moment(reservation.end())
            + " Duration="
            + SlurmTime.padded(reservation.duration()));
    lines.add(
        "Nodes="
            + orNull(HostList.compress(reservation.nodes()))
            + " NodeCnt="
            + reservation.nodes().size()
            + " CoreCnt="
            + view.cores()
            + " Features="
            + orNull(reservation.features())
            + " PartitionName="
            + orNull(reservation.partition())
            + " Flags="
            + ReservationText.flags(reservation));
    reservation
        .shares()
        .forEach(
            share ->
                lines.add(
                    "  NodeName=" + share.node() + " CoreIDs=" + ReservationText.cores(share)));
    lines.add("TRES=" + orNull(ReservationText.tres(view)));
    lines.add(
        "AllowedPartitions="
            + listed(reservation.allowedPartitions())
            + " QOS="
            + listed(reservation.qos()));
    lines.add(
        "Users="
            + listed(reservation.users())
            + " Groups="
            + listed(reservation.groups())
            + " Accounts="
            + listed(reservation.accounts())
            + " Licenses="
            + orNull(ReservationText.licenses(reservation))
            + " State="
            + (view.isActive() ? "ACTIVE" : "INACTIVE")
            + " BurstBuffer="
            + orNull(reservation.burstBuffer()));
    long delay = reservation.maxStartDelay();
    lines.add("MaxStartDelay=" + orNull(delay == 0 ? "" : SlurmTime.padded(delay)));
    if (!reservation.comment().isEmpty()) {
      lines.add("Comment=" + reservation.comment());
    }
    return lines;
  }

  private static String listed(List<String> names) {
    return orNull(String.join(",", names));
  }
}
