package ctldsim.commands.scontrol;

import static ctldsim.commands.show.NullText.orNull;

import com.google.common.base.Joiner;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.hostlist.HostList;
import ctldsim.protocol.reservation.ReservationView;
import java.util.ArrayList;
import java.util.List;

/** The lines of {@code scontrol show reservation}. */
final class ReservationRecord {
  private ReservationRecord() {}

  static List<String> lines(ReservationView reservation) {
    List<String> lines = new ArrayList<>();
    lines.add(
        "ReservationName="
            + reservation.name()
            + " StartTime="
            + SlurmTime.moment(reservation.start())
            + " EndTime="
            + SlurmTime.moment(reservation.end())
            + " Duration="
            + SlurmTime.padded(reservation.duration()));
    lines.add(
        "Nodes="
            + orNull(HostList.compress(reservation.nodes()))
            + " NodeCnt="
            + reservation.nodes().size()
            + " CoreCnt="
            + reservation.cores()
            + " Features=(null) PartitionName="
            + orNull(reservation.partition())
            + " Flags="
            + Joiner.on(',').join(reservation.flags()));
    lines.add("TRES=cpu=" + reservation.cpus());
    lines.add("AllowedPartitions=(null) QOS=(null)");
    lines.add(
        "Users="
            + orNull(String.join(",", reservation.users()))
            + " Groups="
            + orNull(String.join(",", reservation.groups()))
            + " Accounts="
            + orNull(String.join(",", reservation.accounts()))
            + " Licenses=(null) State="
            + (reservation.isActive() ? "ACTIVE" : "INACTIVE")
            + " BurstBuffer=(null)");
    lines.add("MaxStartDelay=(null)");
    if (!reservation.comment().isEmpty()) {
      lines.add("Comment=" + reservation.comment());
    }
    return lines;
  }
}
