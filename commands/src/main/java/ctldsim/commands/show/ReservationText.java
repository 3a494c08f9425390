package ctldsim.commands.show;

import com.google.common.base.Joiner;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.hostlist.Ranges;
import ctldsim.common.message.NodeShare;
import ctldsim.protocol.reservation.Reservation;
import ctldsim.protocol.reservation.ReservationFlag;
import ctldsim.protocol.reservation.ReservationView;
import java.util.stream.Collectors;

/** The fields of a reservation that several commands write alike. */
public final class ReservationText {
  private ReservationText() {}

  public static String flags(Reservation reservation) {
    return reservation.flags().stream()
        .map(
            flag ->
                flag == ReservationFlag.PURGE_COMP && reservation.purgeAfter() > 0
                    ? flag + "=" + SlurmTime.padded(reservation.purgeAfter())
                    : flag.name())
        .collect(Collectors.joining(","));
  }

  public static String tres(ReservationView view) {
    return Joiner.on(',').withKeyValueSeparator('=').join(view.tres());
  }

  public static String licenses(Reservation reservation) {
    return Joiner.on(';').withKeyValueSeparator(':').join(reservation.licenses());
  }

  public static String cores(NodeShare share) {
    return Ranges.format(share.cores());
  }
}
