package ctldsim.nodesim.fleet;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.error.InputException;
import ctldsim.nodesim.machine.SlurmdOptions;
import ctldsim.nodesim.slurmd.MachineEnvironment;
import ctldsim.nodesim.slurmd.OwnNodeLine;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What is known of the machines that slurm.conf does not declare. */
final class DynamicMachines {
  private final ImmutableSet<String> addingThemselves;
  private final Map<String, NodeConf> created = new LinkedHashMap<>();
  private final Map<String, String> hostByNode = new HashMap<>();

  /** Refuses a bad {@code slurmd} key with an {@link InputException}. */
  DynamicMachines(MachineEnvironment world) {
    addingThemselves = world.descriptions().addingThemselves();
    world.descriptions().entries().stream()
        .flatMap(entry -> entry.description().allSlurmdOptions())
        .filter(options -> options.mode() == SlurmdOptions.Mode.OWN_NODE)
        .forEach(options -> OwnNodeLine.check(world, options));
  }

  void create(NodeConf node) {
    created.put(node.name(), node);
  }

  Optional<NodeConf> createdAs(String name) {
    return Optional.ofNullable(created.get(name));
  }

  /** The line that fills the gaps of the machine's description, if there is such a machine. */
  Optional<NodeConf> lineOf(String name) {
    return createdAs(name)
        .or(() -> Optional.of(name).filter(addingThemselves::contains).map(NodeConf::smallest));
  }

  Set<String> names() {
    return Sets.union(addingThemselves, created.keySet());
  }

  /** Notes that the machine {@code host} runs as {@code node}, under {@code slurmd -F}. */
  void assign(String node, String host) {
    hostByNode.values().remove(host);
    hostByNode.put(node, host);
  }

  /**
   * The name of a node's machine, which is the node's own unless {@link #assign} said otherwise.
   */
  String hostOf(String node) {
    return hostByNode.getOrDefault(node, node);
  }
}
