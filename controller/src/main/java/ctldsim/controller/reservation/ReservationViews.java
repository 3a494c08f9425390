package ctldsim.controller.reservation;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import ctldsim.common.gres.GresSpec;
import ctldsim.common.gres.Holding;
import ctldsim.common.message.NodeShare;
import ctldsim.controller.node.NodeShape;
import ctldsim.controller.state.Context;
import ctldsim.protocol.accounting.TresNames;
import ctldsim.protocol.reservation.Reservation;
import ctldsim.protocol.reservation.ReservationView;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Works out the totals that clients and accounting are told of a reservation. */
public final class ReservationViews {
  private ReservationViews() {}

  public static ReservationView of(Reservation reservation, Context context) {
    Map<String, Long> tres = new HashMap<>();
    int cores = 0;
    for (NodeShare share : reservation.shares()) {
      cores += share.cores().length();
      tres.merge(TresNames.CPU, (long) share.cpus(), Long::sum);
      share.gres().forEach(holding -> count(holding, reservation.namesGresTypes(), tres));
    }
    for (String name : reservation.hasWholeNodes() ? reservation.nodes() : List.<String>of()) {
      NodeShape shape = context.nodes().get(name).shape();
      cores += shape.cores();
      tres.merge(TresNames.CPU, (long) shape.cpus(), Long::sum);
    }
    reservation.licenses().forEach((name, count) -> tres.put(TresNames.LICENSE + name, count));
    ImmutableMap<String, Long> tracked =
        Maps.toMap(
            Iterables.filter(TresNames.trackedBy(context.conf()), tres::containsKey),
            name -> tres.getOrDefault(name, 0L));
    return new ReservationView(reservation, reservation.isActiveAt(context.now()), cores, tracked);
  }

  private static void count(Holding holding, boolean byType, Map<String, Long> tres) {
    Stream.of(holding.name(), GresSpec.label(holding.name(), byType ? holding.type() : null))
        .distinct()
        .forEach(
            label ->
                tres.merge(
                    TresNames.canonical(TresNames.GRES + label), holding.count(), Long::sum));
  }
}
