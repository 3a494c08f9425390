package ctldsim.controller.reservation;

import ctldsim.common.conf.ConfKey;
import ctldsim.common.message.ControllerMessage;
import ctldsim.controller.state.Context;
import ctldsim.protocol.reservation.Reservation;
import java.util.HashSet;
import java.util.Set;

/**
 * Calls ResvProlog when a reservation has begun, and ResvEpilog when it has ended. Each runs once.
 */
final class ReservationScripts {
  private final Context context;
  private final Set<Integer> begun = new HashSet<>();
  private final Set<Integer> ended = new HashSet<>();

  ReservationScripts(Context context) {
    this.context = context;
  }

  /** Takes it that the last controller has called all that was due. */
  void resume(Reservation reservation) {
    if (reservation.start() <= context.now()) {
      begun.add(reservation.id());
    }
    if (reservation.end() <= context.now()) {
      ended.add(reservation.id());
    }
  }

  void callWhatIsDue(Reservation reservation) {
    if (reservation.start() <= context.now()) {
      call(ConfKey.RESV_PROLOG, begun, reservation);
    }
    if (reservation.end() <= context.now()) {
      call(ConfKey.RESV_EPILOG, ended, reservation);
    }
  }

  /**
   * One that is skipped or purged after its start ends there. One that is deleted calls nothing.
   */
  void changed(ReservationChanged change) {
    Reservation reservation = change.reservation();
    boolean isCutShort =
        change.kind() == ReservationChanged.Kind.SKIPPED
            || change.kind() == ReservationChanged.Kind.PURGED;
    if (isCutShort && reservation.start() <= context.now()) {
      call(ConfKey.RESV_PROLOG, begun, reservation);
      call(ConfKey.RESV_EPILOG, ended, reservation);
    }
  }

  private void call(ConfKey program, Set<Integer> called, Reservation reservation) {
    if (context.conf().isSet(program) && called.add(reservation.id())) {
      context
          .toNodes()
          .accept(new ControllerMessage.RunReservationScript(program, reservation.name()));
    }
  }
}
