package ctldsim.controller.rpc;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import ctldsim.common.process.User;
import ctldsim.controller.node.NodeShape;
import ctldsim.controller.reservation.Reservation;
import ctldsim.controller.reservation.ReservationEditor;
import ctldsim.controller.reservation.Reservations;
import ctldsim.controller.slurmdbd.Privileges;
import ctldsim.controller.state.Context;
import ctldsim.protocol.reservation.CreateReservation;
import ctldsim.protocol.reservation.DeleteReservation;
import ctldsim.protocol.reservation.ListReservations;
import ctldsim.protocol.reservation.ReservationView;
import ctldsim.protocol.reservation.ReservationViewBuilder;
import ctldsim.protocol.reservation.UpdateReservation;
import java.util.List;

/** Answers the requests about reservations. */
final class ReservationHandler {
  private final Context context;
  private final Reservations reservations;
  private final Privileges privileges;

  ReservationHandler(ControllerParts parts) {
    this.context = parts.context();
    this.reservations = parts.reservations();
    this.privileges = parts.privileges();
  }

  void addTo(RequestTable table) {
    ReservationEditor editor = reservations.editor();
    table.on(ListReservations.class, (caller, request) -> list());
    table.on(CreateReservation.class, this::create);
    table.on(
        UpdateReservation.class,
        AdminAccess.onlyFor(privileges::isOperator, request -> editor.update(request.settings())));
    table.on(
        DeleteReservation.class,
        AdminAccess.onlyFor(privileges::isOperator, request -> editor.delete(request.name())));
  }

  private String create(User caller, CreateReservation request) {
    AdminAccess.require(privileges.isOperator(caller));
    return reservations.editor().create(request.settings()).name();
  }

  private ImmutableList<ReservationView> list() {
    return reservations.all().stream().map(this::view).collect(toImmutableList());
  }

  private ReservationView view(Reservation reservation) {
    List<NodeShape> shapes =
        reservation.nodes().stream().map(name -> context.nodes().get(name).shape()).toList();
    return ReservationViewBuilder.builder()
        .name(reservation.name())
        .start(reservation.start())
        .end(reservation.end())
        .isActive(reservation.isActiveAt(context.now()))
        .nodes(reservation.nodes())
        .cores(shapes.stream().mapToInt(NodeShape::cores).sum())
        .cpus(shapes.stream().mapToInt(NodeShape::cpus).sum())
        .partition(reservation.partition())
        .users(reservation.users())
        .groups(reservation.groups())
        .accounts(reservation.accounts())
        .flags(reservation.flags())
        .comment(reservation.comment())
        .build();
  }
}
