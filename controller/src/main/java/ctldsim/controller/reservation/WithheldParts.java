package ctldsim.controller.reservation;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableListMultimap;
import com.google.common.primitives.ImmutableIntArray;
import com.google.common.primitives.ImmutableLongArray;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import ctldsim.common.gres.GresSpec;
import ctldsim.common.gres.Holding;
import ctldsim.common.message.NodeShare;
import ctldsim.controller.job.Job;
import ctldsim.controller.node.GresUsage;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeGres;
import ctldsim.controller.select.ReservedParts;
import ctldsim.controller.state.Context;
import ctldsim.protocol.reservation.Reservation;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Gathers the cores and GRES that a job may not use on nodes that are reserved in part. */
final class WithheldParts {
  private final Context context;
  private final ImmutableListMultimap.Builder<Integer, NodeShare> withheld =
      ImmutableListMultimap.builder();
  private BitSet preferred = new BitSet();

  WithheldParts(Context context) {
    this.context = context;
  }

  /** Withholds what the {@code others} have. */
  @CanIgnoreReturnValue
  WithheldParts of(List<Reservation> others) {
    for (Reservation other : others) {
      for (NodeShare share : other.shares()) {
        Node node = context.nodes().get(share.node());
        Predicate<Job> isInside = job -> other.name().equals(job.status().runsInReservation());
        withheld.put(node.index(), share.withGres(lessInUse(share.gres(), node, isInside)));
      }
    }
    return this;
  }

  /** Withholds the other cores of its nodes, and the rest of each GRES of which it has some. */
  void outside(Reservation own) {
    for (NodeShare share : own.shares()) {
      Node node = context.nodes().get(share.node());
      ImmutableIntArray cores =
          ImmutableIntArray.copyOf(
              IntStream.range(0, node.shape().cores())
                  .filter(core -> !share.cores().contains(core)));
      List<Holding> rest =
          node.shape().gres().stream()
              .filter(
                  gres -> share.gres().stream().anyMatch(held -> held.name().equals(gres.name())))
              .flatMap(gres -> restOf(gres, GresUsage.NONE.changed(share.gres(), 1), share))
              .toList();
      Predicate<Job> isOutside = job -> !own.name().equals(job.status().runsInReservation());
      withheld.put(
          node.index(),
          new NodeShare(node.name(), 0, 0, cores, 0, lessInUse(rest, node, isOutside)));
    }
  }

  private static Stream<Holding> restOf(NodeGres gres, GresUsage reserved, NodeShare share) {
    boolean byDevice =
        gres.knowsDevices()
            && !GresSpec.sharesGpus(gres.name())
            && share.gres().stream()
                .anyMatch(
                    held -> held.name().equals(gres.name()) && held instanceof Holding.Devices);
    if (!byDevice) {
      return gres.declared().stream()
          .map(
              spec ->
                  new Holding.Count(
                      gres.name(),
                      spec.type(),
                      spec.count() - reserved.count(gres.name(), spec.type())));
    }
    return IntStream.range(0, gres.devices().size())
        .filter(device -> reserved.onDevice(gres.name(), device) == 0)
        .mapToObj(
            device -> {
              long[] amounts = new long[gres.devices().size()];
              amounts[device] = 1;
              String type = gres.isTyped() ? gres.devices().get(device).type() : null;
              return new Holding.Devices(gres.name(), type, ImmutableLongArray.copyOf(amounts));
            });
  }

  /** A count that its {@code owners} hold is in use already, and must not be taken off twice. */
  private static ImmutableList<Holding> lessInUse(
      List<Holding> holdings, Node node, Predicate<Job> owners) {
    List<Holding> held =
        node.tenants().stream()
            .filter(tenant -> owners.test(tenant.job()))
            .flatMap(tenant -> tenant.share().gres().stream())
            .toList();
    GresUsage inUse = GresUsage.NONE.changed(held, 1);
    return holdings.stream()
        .map(
            holding ->
                holding instanceof Holding.Devices
                    ? holding
                    : new Holding.Count(
                        holding.name(),
                        holding.type(),
                        Math.max(0, holding.count() - inUse.count(holding.name(), holding.type()))))
        .collect(toImmutableList());
  }

  void prefer(BitSet nodes) {
    preferred = nodes;
  }

  ReservedParts build() {
    return new ReservedParts(preferred, withheld.build());
  }
}
