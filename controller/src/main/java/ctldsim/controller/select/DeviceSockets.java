package ctldsim.controller.select;

import com.google.common.collect.ImmutableList;
import ctldsim.controller.gres.DeviceChooser;
import ctldsim.controller.node.GresUsage;
import ctldsim.controller.node.NodeGres;
import ctldsim.controller.node.NodeShape;
import ctldsim.protocol.job.GresRequest;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** The free devices of one GRES on one node, by the socket that {@code Cores=} puts them near. */
final class DeviceSockets {
  /** Stands for the devices that are near every socket. */
  static final int ANY = -1;

  private final NodeShape shape;
  private final NodeGres gres;
  private final DeviceChooser chooser;
  private final List<Integer> devices;

  DeviceSockets(NodeFit fit, NodeGres gres, GresRequest asked, GresUsage used) {
    this.shape = fit.shape;
    this.gres = gres;
    this.chooser = new DeviceChooser(gres, used, fit.demand.gresRules);
    this.devices = chooser.freeDevices(asked.type());
  }

  long freeOn(int socket) {
    return on(socket).stream().mapToLong(chooser::freeOn).sum();
  }

  /** How much is near some of these cores, which are counted by socket. */
  long countBeside(int[] coresOn) {
    return beside(coresOn).stream().mapToLong(chooser::freeOn).sum();
  }

  /**
   * The devices in the order of taking. The first {@code nearCount} are each socket's {@code quota}
   * and then any others beside the cores. The rest follow by socket.
   */
  List<Integer> inOrder(long[] quota, int[] coresOn, long nearCount) {
    Set<Integer> near = new LinkedHashSet<>();
    for (int socket = 0; socket < quota.length; socket++) {
      on(socket).stream().limit(quota[socket]).forEach(near::add);
    }
    near.addAll(beside(coresOn));
    Set<Integer> order = new LinkedHashSet<>();
    near.stream().limit(nearCount).forEach(order::add);
    IntStream.range(0, coresOn.length).forEach(socket -> order.addAll(on(socket)));
    order.addAll(devices);
    return ImmutableList.copyOf(order);
  }

  /** The same {@code order}, but with so many devices of each socket at its head. */
  List<Integer> bringForward(long[] counts, List<Integer> order) {
    Set<Integer> first = new LinkedHashSet<>();
    for (int socket = 0; socket < counts.length; socket++) {
      on(socket).stream().limit(counts[socket]).forEach(first::add);
    }
    first.addAll(order);
    return ImmutableList.copyOf(first);
  }

  private List<Integer> beside(int[] coresOn) {
    List<Integer> near = new ArrayList<>(on(ANY));
    for (int socket = 0; socket < coresOn.length; socket++) {
      near.addAll(coresOn[socket] > 0 ? on(socket) : List.of());
    }
    return near;
  }

  private List<Integer> on(int socket) {
    return devices.stream().filter(device -> socketOf(device) == socket).toList();
  }

  private int socketOf(int device) {
    BitSet near = shape.socketsOf(gres.devices().get(device));
    return near.cardinality() == shape.sockets() ? ANY : near.nextSetBit(0);
  }
}
