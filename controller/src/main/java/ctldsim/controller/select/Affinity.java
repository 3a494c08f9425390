package ctldsim.controller.select;

import com.google.common.collect.ImmutableSet;
import ctldsim.common.gres.GresSpec;
import ctldsim.controller.gres.NodeGres;
import ctldsim.controller.node.NodeShape;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Keeps a job's devices and cores on the same sockets, as {@code Cores=} in gres.conf asks. */
final class Affinity {
  private final NodeShape shape;
  private final NodeGres gres;
  private final int[] freeCoresOn;

  Affinity(NodeShape shape, NodeGres gres, List<Integer> freeCores) {
    this.shape = shape;
    this.gres = gres;
    this.freeCoresOn = new int[shape.sockets()];
    freeCores.forEach(core -> freeCoresOn[shape.socketOf(core)]++);
  }

  /** The free {@code devices} in the order in which a job that needs so much should take them. */
  List<Integer> preferred(List<Integer> devices, long count, int cores, boolean enforced) {
    if (gres.devices().stream().allMatch(device -> device.cores().isEmpty())) {
      return devices;
    }
    for (int socket = 0; socket < freeCoresOn.length; socket++) {
      List<Integer> local = on(socket, devices);
      if (freeCoresOn[socket] >= cores && capacityOf(local) >= count) {
        return ImmutableSet.<Integer>builder().addAll(local).addAll(devices).build().asList();
      }
    }
    return enforced ? spread(devices) : devices;
  }

  /** The most free cores that {@code count} of {@code devices} can have on their sockets. */
  int mostCoresBeside(List<Integer> devices, long count) {
    List<Integer> usable = spread(devices);
    if (capacityOf(usable) < count) {
      return 0;
    }
    long needed = GresSpec.sharesGpus(gres.name()) ? 1 : count;
    BitSet sockets = new BitSet();
    usable.stream().limit(needed).forEach(device -> sockets.or(socketsOf(device)));
    return sockets.stream().map(socket -> freeCoresOn[socket]).sum();
  }

  /** One device of each socket that has free cores, the roomiest first, and then their others. */
  private List<Integer> spread(List<Integer> devices) {
    List<Integer> sockets =
        IntStream.range(0, freeCoresOn.length)
            .filter(socket -> freeCoresOn[socket] > 0)
            .boxed()
            .sorted(Comparator.comparingInt(socket -> -freeCoresOn[socket]))
            .toList();
    Set<Integer> ordered = new LinkedHashSet<>();
    sockets.forEach(socket -> on(socket, devices).stream().findFirst().ifPresent(ordered::add));
    sockets.forEach(socket -> ordered.addAll(on(socket, devices)));
    return List.copyOf(ordered);
  }

  private List<Integer> on(int socket, List<Integer> devices) {
    return devices.stream().filter(device -> socketsOf(device).get(socket)).toList();
  }

  private long capacityOf(List<Integer> devices) {
    return devices.stream().mapToLong(device -> gres.devices().get(device).capacity()).sum();
  }

  private BitSet socketsOf(int device) {
    return shape.socketsOf(gres.devices().get(device));
  }
}
