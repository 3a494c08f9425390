package ctldsim.commands.scontrol;

import com.google.common.base.Strings;
import com.google.common.primitives.Ints;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.topology.Block;
import ctldsim.common.topology.SwitchTree;
import ctldsim.common.topology.Topologies;
import ctldsim.common.topology.Topology;
import ctldsim.common.topology.TopologyUnit;
import ctldsim.protocol.ListTopologies;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.node.RequestedNodes;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * {@code scontrol show topology [NAME] [unit=NAME] [node=LIST]}. Its complaints leave the status 0.
 */
final class ShowTopology {
  static final String LINE_LENGTH = "SLURM_TOPO_LEN";

  /** The line of a switch or a block, with what it is picked by. */
  private record Line(String unit, Set<String> nodes, String text) {}

  private final ScontrolRun session;
  private @Nullable String name;
  private @Nullable String unit;
  private @Nullable String nodeList;

  private ShowTopology(ScontrolRun session) {
    this.session = session;
  }

  static void show(ScontrolRun session, List<String> words) {
    session.refuseFormat("show topology");
    ShowTopology query = new ShowTopology(session);
    for (String word : words) {
      Optional<String> complaint = query.read(word);
      if (complaint.isPresent()) {
        session.run.stderr().line(complaint.get());
        return;
      }
    }
    session.connect(
        "slurm_load_topo error: ", controller -> query.print(controller.ask(new ListTopologies())));
  }

  private Optional<String> read(String word) {
    KeyValueWord setting = KeyValueWord.parse(word).orElse(null);
    if (setting == null && name != null) {
      return Optional.of(
          "Too many arguments (" + word + "), the topology name (" + name + ") is already defined");
    } else if (setting == null) {
      name = word;
    } else if (Keywords.matches("n[ode]", setting.key())) {
      nodeList = Strings.emptyToNull(setting.value());
    } else if (Keywords.matches("u[nit]|s[witch]|b[lock]|r[ing]", setting.key())) {
      unit = Strings.emptyToNull(setting.value());
    } else {
      return Optional.of("Unknown argument " + word);
    }
    return Optional.empty();
  }

  private void print(Topologies all) {
    Topology topology = all.find(name).orElse(null);
    if (topology == null) {
      session
          .run
          .stderr()
          .line("slurm_load_topo error: " + SlurmError.TOPOLOGY_CONFIGURATION.text());
      return;
    }
    boolean isTree = topology.kind() == Topology.Kind.TREE;
    List<String> nodes = RequestedNodes.expand(Strings.nullToEmpty(nodeList));
    List<Line> picked =
        (isTree ? switches(topology) : blocks(topology))
            .filter(
                line ->
                    (unit == null || line.unit().equals(unit)) && line.nodes().containsAll(nodes))
            .toList();
    picked.forEach(line -> session.run.stdout().line(cut(line.text())));
    if (picked.isEmpty() && topology.kind() != Topology.Kind.FLAT) {
      session.run.error(
          "Topology information contains no "
              + (isTree ? "switch" : "block")
              + ifSet(" named ", unit)
              + ifSet(" with nodes ", nodeList));
    }
  }

  private String cut(String text) {
    Integer most = Ints.tryParse(session.run.environment().getOrDefault(LINE_LENGTH, ""));
    return most == null || most < 0 || most > text.length() ? text : text.substring(0, most);
  }

  private static Stream<Line> switches(Topology topology) {
    SwitchTree tree = new SwitchTree(topology.units());
    return IntStream.range(0, topology.units().size())
        .mapToObj(
            place ->
                switchLine(topology.units().get(place), tree.level(place), tree.nodesBelow(place)));
  }

  private static Line switchLine(TopologyUnit unit, int level, Set<String> nodes) {
    return new Line(
        unit.name(),
        nodes,
        "SwitchName="
            + unit.name()
            + " Level="
            + level
            + " LinkSpeed="
            + unit.linkSpeed()
            + " Nodes="
            + HostList.compressSorted(nodes)
            + ifSet(" Switches=", unit.childList()));
  }

  private static Stream<Line> blocks(Topology topology) {
    return Block.allOf(topology).stream().map(block -> blockLine(block, topology));
  }

  private static Line blockLine(Block block, Topology topology) {
    boolean isBase = block.span() == 1;
    String nodes =
        isBase
            ? topology.units().get(block.index()).nodeList()
            : HostList.compressSorted(block.nodes());
    return new Line(
        block.name(),
        block.nodes(),
        (isBase ? "BlockName=" : "AggregatedBlock=")
            + block.name()
            + " BlockIndex="
            + block.index()
            + ifSet(" Nodes=", nodes)
            + " BlockSize="
            + (long) block.span() * topology.blockSizes().base());
  }

  private static String ifSet(String key, @Nullable String value) {
    return value == null ? "" : key + value;
  }
}
