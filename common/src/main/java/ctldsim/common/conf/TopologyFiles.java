package ctldsim.common.conf;

import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import ctldsim.common.topology.Topologies;
import ctldsim.common.topology.Topology;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;

/** Reads a site's topologies: topology.yaml if there is one, and else as TopologyPlugin says. */
final class TopologyFiles {
  private TopologyFiles() {}

  static Topologies read(Setting plugin, List<NodeConf> nodes, ConfigFiles files, Reading reading) {
    Optional<ConfigText> yaml = files.read(SiteConfig.TOPOLOGY_YAML);
    Topologies declared = Topologies.NONE;
    if (yaml.isPresent()) {
      declared = TopologyYamlReader.read(yaml.get(), new TopologyChecks(nodes, reading), reading);
    } else if (!plugin.hasValue(ConfKey.TOPOLOGY_PLUGIN.fallback())) {
      Optional<Topology> only =
          TopologyConfReader.read(plugin, files, new TopologyChecks(nodes, reading), reading);
      if (only.isEmpty()) {
        return declared;
      }
      declared = new Topologies(ImmutableList.of(only.get()), /* fromYaml= */ false);
    }
    return withNodeLines(declared, nodes, (node, unchanged) -> refuse(node, unchanged, reading));
  }

  /** With the dynamic ones of the nodes {@code present}, and each where its own line puts it. */
  static Topologies withPresent(
      Topologies declared, List<NodeConf> present, Set<String> staticNodes) {
    if (!declared.haveUnits()) {
      return declared;
    }
    Set<String> dynamic =
        present.stream()
            .map(NodeConf::name)
            .filter(name -> !staticNodes.contains(name))
            .collect(toImmutableSet());
    Topologies listed =
        dynamic.isEmpty() ? declared : declared.withListed(Sets.union(staticNodes, dynamic));
    return withNodeLines(listed, present, (node, unchanged) -> unchanged);
  }

  private static Topologies refuse(NodeConf node, Topologies unchanged, Reading reading) {
    reading.refuse(
        new Setting("Topology", requireNonNull(node.topology()), node.location()),
        "Invalid node topology specified " + node.topology() + " for " + node.name(),
        "write TOPOLOGY:UNIT, with a block or a leaf switch of that topology");
    return unchanged;
  }

  /** With each node where its {@code Topology=} puts it. A bad value goes to {@code otherwise}. */
  private static Topologies withNodeLines(
      Topologies declared,
      List<NodeConf> nodes,
      BiFunction<NodeConf, Topologies, Topologies> otherwise) {
    Map<String, List<NodeConf>> byPlaces = new LinkedHashMap<>();
    for (NodeConf node : nodes) {
      if (node.topology() != null) {
        byPlaces.computeIfAbsent(node.topology(), places -> new ArrayList<>()).add(node);
      }
    }
    Topologies joined = declared;
    for (Map.Entry<String, List<NodeConf>> group : byPlaces.entrySet()) {
      Set<String> names = ImmutableSet.copyOf(Lists.transform(group.getValue(), NodeConf::name));
      Optional<Topologies> next = joined.withNodesAt(names, group.getKey());
      joined = next.isPresent() ? next.get() : otherwise.apply(group.getValue().get(0), joined);
    }
    return joined;
  }

  /** The nodes in the order of their leaves or blocks, if TopologyParam asks for that. */
  static ImmutableList<NodeConf> ranked(
      ImmutableList<NodeConf> nodes, Topology topology, Options parameters) {
    ConfWord word =
        topology.kind() == Topology.Kind.TREE
            ? ConfWord.SWITCH_AS_NODE_RANK
            : ConfWord.BLOCK_AS_NODE_RANK;
    if (!parameters.has(word.spelling())) {
      return nodes;
    }
    Map<String, Integer> ranks = new HashMap<>();
    for (int place = 0; place < topology.units().size(); place++) {
      for (String node : topology.units().get(place).nodes()) {
        ranks.put(node, place);
      }
    }
    return ImmutableList.sortedCopyOf(
        Comparator.comparingInt(node -> ranks.getOrDefault(node.name(), -1)), nodes);
  }
}
