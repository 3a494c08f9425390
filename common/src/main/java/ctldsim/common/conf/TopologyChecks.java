package ctldsim.common.conf;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import com.google.common.primitives.Ints;
import ctldsim.common.error.InputException;
import ctldsim.common.error.SourceLocation;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.topology.BlockSizes;
import ctldsim.common.topology.SwitchTree;
import ctldsim.common.topology.Topology;
import ctldsim.common.topology.TopologyUnit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes topologies of what either file says, and refuses or logs what slurmctld does. */
final class TopologyChecks {
  static final String AS_FLAT = "jobs are placed as under topology/flat";
  private static final int MOST_UNITS = 10_000;
  private static final int LONGEST_SWITCH_NAME = 64;

  private final Set<String> declared;
  private final Reading reading;

  /** The names of the topology being read that are no node's. */
  private final List<String> unknown = new ArrayList<>();

  private @Nullable SourceLocation firstUnknown;
  private int unitCount;

  TopologyChecks(List<NodeConf> nodes, Reading reading) {
    this.declared = ImmutableSet.copyOf(Lists.transform(nodes, NodeConf::name));
    this.reading = reading;
  }

  TopologyUnit unit(
      Setting name, @Nullable Setting nodes, @Nullable Setting children, long linkSpeed) {
    if (++unitCount > MOST_UNITS) {
      throw name.refusal("a cluster may have at most " + MOST_UNITS + " switches and blocks", null);
    }
    Set<String> named =
        nodes == null ? ImmutableSet.of() : ImmutableSet.copyOf(reading.hosts(nodes));
    if (unknown.addAll(Sets.difference(named, declared)) && firstUnknown == null) {
      firstUnknown = name.location();
    }
    return new TopologyUnit(
        name.value(),
        Sets.intersection(named, declared).immutableCopy(),
        nodes == null ? null : nodes.value(),
        children == null || reading.hosts(children).isEmpty() ? null : children.value(),
        linkSpeed,
        name.location());
  }

  Topology topology(
      Setting name,
      Topology.Kind kind,
      boolean isDefault,
      List<TopologyUnit> units,
      List<Setting> sizes) {
    boolean isTree = kind == Topology.Kind.TREE;
    if (units.isEmpty()) {
      throw name.refusal(
          "No "
              + (isTree ? "switches" : "blocks")
              + " configured, failed to create context for topology plugin",
          null);
    }
    Set<String> names = distinctNames(units, isTree ? "Switch" : "Block");
    logNodes(units, isTree);
    if (isTree) {
      units.forEach(unit -> checkSwitch(unit, names));
      checkTree(units);
    }
    BlockSizes blockSizes = isTree ? BlockSizes.NONE : blockSizes(sizes, units);
    return new Topology(
        name.value(),
        kind,
        isDefault,
        ImmutableList.copyOf(units),
        blockSizes,
        /* ranksByName= */ false,
        name.location());
  }

  private static Set<String> distinctNames(List<TopologyUnit> units, String noun) {
    Set<String> names = new LinkedHashSet<>();
    for (TopologyUnit unit : units) {
      if (!names.add(unit.name())) {
        throw new InputException(
            unit.location(), noun + " (" + unit.name() + ") has already been defined");
      }
    }
    return names;
  }

  private void logNodes(List<TopologyUnit> units, boolean isTree) {
    Set<String> attached = new HashSet<>();
    Set<String> twice = new LinkedHashSet<>();
    units.forEach(
        unit -> unit.nodes().stream().filter(node -> !attached.add(node)).forEach(twice::add));
    Set<String> loose = Sets.difference(declared, attached);
    if (attached.isEmpty() && !isTree) {
      log("Blocks do not contain any nodes");
    } else if (!attached.isEmpty() && !loose.isEmpty()) {
      log(
          (isTree ? "switches" : "Blocks")
              + " lack access to "
              + loose.size()
              + " nodes: "
              + HostList.compressSorted(loose));
    }
    if (firstUnknown != null) {
      String line =
          "Invalid hostnames in "
              + (isTree ? "switch" : "block")
              + " configuration: "
              + HostList.compress(unknown);
      log(line);
      reading.remark(Remark.Kind.LOGGED, firstUnknown, "warning: " + line);
      unknown.clear();
      firstUnknown = null;
    }
    if (isTree && !twice.isEmpty()) {
      log("Multiple leaf switches contain nodes: " + HostList.compressSorted(twice));
    }
  }

  private static void checkSwitch(TopologyUnit unit, Set<String> names) {
    if (unit.name().length() > LONGEST_SWITCH_NAME) {
      throw new InputException(
          unit.location(),
          "SwitchName ("
              + unit.name()
              + ") must be shorter than "
              + LONGEST_SWITCH_NAME
              + " chars");
    }
    for (String child : unit.children()) {
      if (!names.contains(child) || child.equals(unit.name())) {
        throw new InputException(
            unit.location(),
            "Switch configuration " + unit.name() + " has invalid child (" + child + ")",
            names.contains(child) ? "it is its own child" : "no switch has that name");
      }
    }
  }

  private void checkTree(List<TopologyUnit> units) {
    SwitchTree tree = new SwitchTree(units);
    boolean hasRoot = false;
    for (int place = 0; place < units.size(); place++) {
      if (tree.level(place) < 0) {
        throw new InputException(
            units.get(place).location(),
            "Switch configuration is not a tree",
            "the switches below " + units.get(place).name() + " form a loop");
      }
      hasRoot =
          hasRoot || (tree.parent(place) < 0 && tree.nodesBelow(place).size() == declared.size());
    }
    if (!hasRoot) {
      log(
          "TOPOLOGY: no switch can reach all nodes through its descendants. If this is not intentional, fix the topology.conf file.");
    }
  }

  private static BlockSizes blockSizes(List<Setting> written, List<TopologyUnit> units) {
    List<Integer> sizes = new ArrayList<>();
    for (Setting setting : written) {
      int size = requireNonNullElse(Ints.tryParse(setting.value()), 0);
      if (!BlockSizes.allows(sizes.isEmpty() ? size : sizes.get(0), size)) {
        throw setting.refusal(
            "Invalid BlockSizes value: " + setting.value(),
            "each size must be the first times a power of two");
      }
      sizes.add(size);
    }
    if (!sizes.isEmpty()) {
      return BlockSizes.of(sizes);
    }
    return units.stream()
        .filter(unit -> !unit.nodes().isEmpty())
        .findFirst()
        .map(first -> BlockSizes.impliedBy(first.nodes().size()))
        .orElseThrow(
            () ->
                new InputException(
                    units.get(0).location(),
                    "Blocks do not contain any nodes and the BlockSizes are not set"));
  }

  private void log(String warning) {
    reading.info("warning: " + warning);
  }
}
