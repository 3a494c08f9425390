package ctldsim.common.topology;

import ctldsim.common.hostlist.HostList;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** A node's SLURM_TOPOLOGY_ADDR, such as {@code core.leaf2.n5}, and what each of its parts is. */
public record TopologyAddress(String address, String pattern) {

  public static TopologyAddress of(String node, Topology topology) {
    if (topology.kind() == Topology.Kind.TREE) {
      return inTree(node, topology.units());
    }
    int block = topology.placeOfNode(node);
    return block < 0
        ? new TopologyAddress(node, "node")
        : new TopologyAddress(topology.units().get(block).name() + "." + node, "block.node");
  }

  /** Each level has a part, which is empty where no switch of that level is above the node. */
  private static TopologyAddress inTree(String node, List<TopologyUnit> switches) {
    SwitchTree tree = new SwitchTree(switches);
    int[] above =
        IntStream.range(0, switches.size())
            .filter(place -> switches.get(place).nodes().contains(node))
            .flatMap(tree::withAncestors)
            .distinct()
            .sorted()
            .toArray();
    StringJoiner address = new StringJoiner(".");
    for (int level = tree.highestLevel(); level >= 0; level--) {
      List<String> names = new ArrayList<>();
      for (int place : above) {
        if (tree.level(place) == level) {
          names.add(switches.get(place).name());
        }
      }
      address.add(HostList.compress(names));
    }
    return new TopologyAddress(
        address.add(node).toString(), "switch.".repeat(tree.highestLevel() + 1) + "node");
  }
}
