package ctldsim.controller.rpc;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.process.User;
import ctldsim.controller.reservation.ReservationViews;
import ctldsim.controller.reservation.Reservations;
import ctldsim.controller.slurmdbd.Privileges;
import ctldsim.controller.state.Context;
import ctldsim.protocol.Done;
import ctldsim.protocol.reservation.CreateReservation;
import ctldsim.protocol.reservation.DeleteReservation;
import ctldsim.protocol.reservation.ListReservations;
import ctldsim.protocol.reservation.ReservationFlag;
import ctldsim.protocol.reservation.ReservationSettings;
import ctldsim.protocol.reservation.ReservationView;
import ctldsim.protocol.reservation.UpdateReservation;
import org.jspecify.annotations.Nullable;

/** Answers the requests about reservations. */
final class ReservationHandler {
  private final Context context;
  private final Reservations reservations;
  private final Privileges privileges;
  private final PrivateData privateData;

  ReservationHandler(ControllerParts parts) {
    this.privateData = new PrivateData(parts);
    this.context = parts.context();
    this.reservations = parts.reservations();
    this.privileges = parts.privileges();
  }

  void addTo(RequestTable table) {
    table.on(ListReservations.class, (caller, request) -> list(caller));
    table.on(CreateReservation.class, this::create);
    table.on(UpdateReservation.class, (caller, request) -> update(caller, request.settings()));
    table.on(DeleteReservation.class, (caller, request) -> delete(caller, request.name()));
  }

  private String create(User caller, CreateReservation request) {
    AdminAccess.require(privileges.isOperator(caller));
    return reservations.editor().create(request.settings()).name();
  }

  /** A user who may delete a reservation may also skip it, and any other key is then dropped. */
  private Done update(User caller, ReservationSettings settings) {
    if (privileges.isOperator(caller)) {
      reservations.editor().update(settings);
    } else {
      AdminAccess.require(settings.skip() && isLeftTo(caller, settings.name()));
      reservations
          .editor()
          .update(ReservationSettings.builder().name(settings.name()).skip(true).build());
    }
    return Done.DONE;
  }

  private Done delete(User caller, String name) {
    AdminAccess.require(privileges.isOperator(caller) || isLeftTo(caller, name));
    reservations.editor().delete(name);
    return Done.DONE;
  }

  private boolean isLeftTo(User user, @Nullable String name) {
    return reservations
        .find(name)
        .filter(
            own ->
                own.has(ReservationFlag.USER_DELETE)
                    || context.conf().has(ConfWord.USER_RESV_DELETE))
        .filter(own -> reservations.isFor(own, user))
        .isPresent();
  }

  private ImmutableList<ReservationView> list(User caller) {
    boolean seesAll = !privateData.hides(ConfWord.PRIVATE_RESERVATIONS, caller);
    return reservations.all().stream()
        .filter(each -> seesAll || reservations.isFor(each, caller))
        .map(each -> ReservationViews.of(each, context))
        .collect(toImmutableList());
  }
}
