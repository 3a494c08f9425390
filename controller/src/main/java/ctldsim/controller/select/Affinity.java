package ctldsim.controller.select;

import ctldsim.common.gres.GresSpec;
import ctldsim.controller.node.NodeGres;
import ctldsim.controller.node.NodeShape;
import ctldsim.protocol.job.GresRequest;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a job's devices and cores on the same sockets, as {@code Cores=} in gres.conf asks. The job
 * is given the sockets with the most free cores, until their devices are enough.
 */
final class Affinity {
  private static final int ANYWHERE = -1;

  private final NodeFit fit;
  private final GresRequest asked;
  private final NodeGres gres;
  private final List<Integer> devices;
  private final int[] freeCoresOn;
  private final BitSet sockets = new BitSet();
  private long devicesInReach;

  private Affinity(NodeFit fit, GresRequest asked, NodeGres gres) {
    this.fit = fit;
    this.asked = asked;
    this.gres = gres;
    this.devices = fit.chooser(gres, fit.usage.gres()).freeDevices(asked.type());
    this.freeCoresOn = fit.countBySocket(fit.freeCores());
    chooseSockets();
  }

  /** That of the first GRES of the request which has {@code Cores=} on this node, if any has. */
  static @Nullable Affinity of(NodeFit fit) {
    if (fit.demand.meetsAffinity) {
      for (GresRequest asked : fit.demand.request().gres()) {
        if (isDeclared(fit.shape, asked)) {
          return new Affinity(fit, asked, fit.shape.gres(asked.name()).orElseThrow());
        }
      }
    }
    return null;
  }

  static boolean isDeclared(NodeShape shape, GresRequest asked) {
    return shape.gres(asked.name()).stream()
        .flatMap(gres -> gres.devices().stream())
        .anyMatch(device -> !device.cores().isEmpty());
  }

  private void chooseSockets() {
    long wanted = isShared() ? 1 : fit.demand.gres().mostOnNode(asked);
    int cpusEach =
        isBinding() && asked.name().equals(GresSpec.GPU) ? fit.demand.cpusPerGpu(fit.mode) : 0;
    long anywhere = on(ANYWHERE).size();
    devicesInReach = anywhere;
    List<Integer> roomiestFirst =
        IntStream.range(0, freeCoresOn.length)
            .boxed()
            .filter(socket -> freeCoresOn[socket] > 0 || !isBinding())
            .sorted(Comparator.comparingInt(socket -> -freeCoresOn[socket]))
            .toList();
    for (int socket : roomiestFirst) {
      int local = on(socket).size();
      local =
          cpusEach > 0 ? Math.min(local, freeCoresOn[socket] * fit.threads() / cpusEach) : local;
      sockets.set(socket, anywhere > 0 || (local > 0 && devicesInReach < wanted));
      devicesInReach += local;
    }
  }

  boolean isOf(GresRequest request) {
    return asked.equals(request);
  }

  /** Whether the job may have cores on its sockets only. */
  boolean isBinding() {
    return fit.mode == PlacementMode.ALIGNED || fit.demand.request().enforceBinding();
  }

  private boolean isShared() {
    return GresSpec.sharesGpus(gres.name());
  }

  boolean includes(int socket) {
    return sockets.get(socket);
  }

  int socketCount() {
    return sockets.cardinality();
  }

  int mostCpus() {
    return isBinding()
        ? sockets.stream().map(socket -> freeCoresOn[socket]).sum() * fit.threads()
        : Integer.MAX_VALUE;
  }

  long mostDevices() {
    return isShared() ? Long.MAX_VALUE : devicesInReach;
  }

  /** How many free devices have a free core nearby. */
  long nearDevices() {
    return countBeside(freeCoresOn);
  }

  /** How many free devices are near some of these cores, which are counted by socket. */
  long countBeside(int[] coresOn) {
    return devices.stream().filter(device -> isBeside(device, coresOn)).count();
  }

  /**
   * The free devices in the order of taking: from each socket its share by cores, the far ones
   * last.
   */
  List<Integer> preferred(long count, int[] coresOn) {
    Set<Integer> order = new LinkedHashSet<>();
    int cores = Arrays.stream(coresOn).sum();
    for (int socket = 0; socket < coresOn.length && !isShared(); socket++) {
      on(socket).stream().limit(count * coresOn[socket] / cores).forEach(order::add);
    }
    order.addAll(on(ANYWHERE));
    devices.stream().filter(device -> isBeside(device, coresOn)).forEach(order::add);
    order.addAll(devices);
    return List.copyOf(order);
  }

  private boolean isBeside(int device, int[] coresOn) {
    return socketOf(device) == ANYWHERE || coresOn[socketOf(device)] > 0;
  }

  private List<Integer> on(int socket) {
    return devices.stream().filter(device -> socketOf(device) == socket).toList();
  }

  private int socketOf(int device) {
    BitSet near = fit.shape.socketsOf(gres.devices().get(device));
    return near.cardinality() == fit.shape.sockets() ? ANYWHERE : near.nextSetBit(0);
  }
}
