package ctldsim.controller.reservation;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import ctldsim.common.gres.GresSpec;
import ctldsim.common.gres.Holding;
import ctldsim.common.message.NodeShare;
import ctldsim.controller.node.NodeShape;
import ctldsim.controller.state.Context;
import ctldsim.protocol.accounting.TresNames;
import ctldsim.protocol.reservation.Reservation;
import ctldsim.protocol.reservation.ReservationView;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Works out the totals that clients and accounting are told of a reservation. */
public final class ReservationViews {
  private ReservationViews() {}

  public static ReservationView of(Reservation reservation, Context context) {
    Map<String, Long> tres = new LinkedHashMap<>();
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
        ImmutableMap.copyOf(Maps.filterKeys(tres, TresNames.trackedBy(context.conf())::contains));
    return new ReservationView(reservation, reservation.isActiveAt(context.now()), cores, tracked);
  }

  /** A type comes before its GRES (scenario reservation-of-gpus-and-cores). */
  private static void count(Holding holding, boolean byType, Map<String, Long> tres) {
    Stream.of(GresSpec.label(holding.name(), byType ? holding.type() : null), holding.name())
        .distinct()
        .forEach(
            label ->
                tres.merge(
                    TresNames.canonical(TresNames.GRES + label), holding.count(), Long::sum));
  }
}
