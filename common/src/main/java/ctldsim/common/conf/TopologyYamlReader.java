package ctldsim.common.conf;

import com.google.common.collect.ImmutableList;
import ctldsim.common.error.InputException;
import ctldsim.common.error.SourceLocation;
import ctldsim.common.topology.BlockSizes;
import ctldsim.common.topology.Topologies;
import ctldsim.common.topology.Topology;
import ctldsim.common.topology.TopologyUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads topology.yaml. */
final class TopologyYamlReader {
  private static final ImmutableList<String> KINDS =
      ImmutableList.of("block", "flat", "ring", "torus3d", "tree");

  private final TopologyChecks checks;
  private final Reading reading;

  private TopologyYamlReader(TopologyChecks checks, Reading reading) {
    this.checks = checks;
    this.reading = reading;
  }

  static Topologies read(ConfigText file, TopologyChecks checks, Reading reading) {
    TopologyYamlReader reader = new TopologyYamlReader(checks, reading);
    Map<String, Topology> byName = new LinkedHashMap<>();
    for (ConfYaml entry : ConfYaml.parse(file).items()) {
      Topology topology = reader.topology(entry);
      if (byName.put(topology.name(), topology) != null) {
        throw new InputException(
            topology.location(), "the topology " + topology.name() + " is defined twice");
      }
    }
    if (byName.isEmpty()) {
      throw new InputException(
          SourceLocation.of(file.file()),
          "topology.yaml defines no topology",
          "remove the file to do without");
    }
    return new Topologies(
        ImmutableList.sortedCopyOf(
            Comparator.comparing(each -> !each.isDefault()), byName.values()),
        /* fromYaml= */ true);
  }

  private Topology topology(ConfYaml entry) {
    entry.allowOnly("topology cluster_default " + String.join(" ", KINDS));
    Setting name = entry.required("topology");
    boolean isDefault = entry.flag("cluster_default");
    List<String> kinds =
        KINDS.stream().filter(kind -> entry.get(kind).filter(ConfYaml::isOn).isPresent()).toList();
    if (kinds.size() != 1) {
      throw name.refusal(
          "the topology " + name.value() + " must have exactly one of " + String.join(", ", KINDS),
          null);
    }
    ConfYaml body = entry.get(kinds.get(0)).orElseThrow();
    return switch (kinds.get(0)) {
      case "tree" -> tree(name, isDefault, body);
      case "block" -> blocks(name, isDefault, body);
      case "flat" -> flat(name, isDefault, body);
      default -> {
        reading.notModelled(name.location(), "topology/" + kinds.get(0), TopologyChecks.AS_FLAT);
        yield Topology.flat(name.value(), isDefault, name.location());
      }
    };
  }

  private Topology tree(Setting name, boolean isDefault, ConfYaml body) {
    body.allowOnly("switches");
    List<TopologyUnit> units = new ArrayList<>();
    for (ConfYaml item : body.items("switches")) {
      item.allowOnly("switch children nodes");
      Setting unit = item.required("switch");
      Setting nodes = item.setting("nodes").orElse(null);
      Setting children = item.setting("children").orElse(null);
      if (nodes != null && children != null) {
        reading.misread(
            children.location(),
            "Slurm ignores the children of switch " + unit.value() + ", because it has nodes");
      }
      units.add(checks.unit(unit, nodes, nodes == null ? children : null, 0));
    }
    return checks.topology(name, Topology.Kind.TREE, isDefault, units, List.of());
  }

  private Topology blocks(Setting name, boolean isDefault, ConfYaml body) {
    body.allowOnly("block_sizes blocks");
    List<TopologyUnit> units = new ArrayList<>();
    for (ConfYaml item : body.items("blocks")) {
      item.allowOnly("block nodes");
      units.add(checks.unit(item.required("block"), item.setting("nodes").orElse(null), null, 0));
    }
    List<Setting> sizes = body.items("block_sizes").stream().map(ConfYaml::setting).toList();
    return checks.topology(name, Topology.Kind.BLOCK, isDefault, units, sizes);
  }

  private static Topology flat(Setting name, boolean isDefault, ConfYaml body) {
    boolean ranksByName = false;
    if (!body.isScalar()) {
      body.allowOnly("alpha_step_rank");
      ranksByName = body.flag("alpha_step_rank");
    }
    return new Topology(
        name.value(),
        Topology.Kind.FLAT,
        isDefault,
        ImmutableList.of(),
        BlockSizes.NONE,
        ranksByName,
        name.location());
  }
}
