package ctldsim.common.conf;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Ascii;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ListMultimap;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.topology.Topologies;
import ctldsim.common.topology.TopologyFunction;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The declared nodes and NodeSets, which give a partition's {@code Nodes=} its meaning. */
final class DeclaredNodes {
  /** The nodes of a list, in node order, and the sets by which it named them. */
  record Selection(ImmutableList<String> nodes, ImmutableList<String> sets) {}

  private static final String ALL = "ALL";
  private static final Pattern FEATURE_FUNCTION = Pattern.compile("(?:feature)?\\{(.+)\\}");

  private final ImmutableList<NodeConf> nodes;
  private final ImmutableList<String> names;
  private final Set<String> declared;
  private final ListMultimap<String, String> byFeature = ArrayListMultimap.create();
  private final Map<String, List<String>> sets = new LinkedHashMap<>();

  private final Map<String, NodeSetConf> definitions = new HashMap<>();

  /** What the {@code NodeName=DEFAULT} lines have set by the end of the file. */
  final ImmutableMap<String, Setting> defaults;

  final Topologies topologies;

  DeclaredNodes(
      ImmutableList<NodeConf> nodes,
      Topologies topologies,
      Map<String, Setting> defaults,
      List<ConfLine> nodeSetLines,
      Reading reading) {
    this.defaults = ImmutableMap.copyOf(defaults);
    this.nodes = nodes;
    this.topologies = topologies;
    this.names = nodes.stream().map(NodeConf::name).collect(toImmutableList());
    this.declared = new HashSet<>(names);
    for (NodeConf node : nodes) {
      reading.countNames(node.features().size(), node.location());
      node.features().forEach(feature -> byFeature.put(feature, node.name()));
    }
    nodeSetLines.forEach(line -> addSet(line, reading));
  }

  ImmutableList<NodeConf> nodes() {
    return nodes;
  }

  Map<String, List<String>> sets() {
    return Collections.unmodifiableMap(sets);
  }

  boolean knows(String name) {
    return declared.contains(name) || sets.containsKey(name) || Ascii.equalsIgnoreCase(name, ALL);
  }

  /** The names that one word of a host list stands for, if the cluster has {@code present}. */
  Stream<String> resolve(String word, List<NodeConf> present) {
    if (word.endsWith("}") && TopologyFunction.isCall(word)) {
      return TopologyFunction.expand(word, topologiesWith(present).clusterDefault()).stream();
    }
    NodeSetConf set = definitions.get(word);
    if (Ascii.equalsIgnoreCase(word, ALL)) {
      set = new NodeSetConf(true, ImmutableList.of(), null);
    } else if (word.endsWith("}")) {
      Matcher function = FEATURE_FUNCTION.matcher(word);
      set =
          function.matches() ? new NodeSetConf(false, ImmutableList.of(), function.group(1)) : set;
    }
    return set == null ? Stream.of(word) : set.among(present);
  }

  Topologies topologiesWith(List<NodeConf> present) {
    return TopologyFiles.withPresent(topologies, present, declared);
  }

  Selection select(Setting list, String partition) {
    if (list.hasValue(ALL)) {
      return new Selection(names, ImmutableList.of(ALL));
    }
    Set<String> chosen = new LinkedHashSet<>();
    Set<String> written = new LinkedHashSet<>(list.hosts());
    for (String name : written) {
      Matcher function = FEATURE_FUNCTION.matcher(name);
      chosen.addAll(
          function.matches()
              ? withFeature(function.group(1))
              : sets.containsKey(name)
                  ? sets.get(name)
                  : name.endsWith("}") ? resolve(name, nodes).toList() : List.of(name));
    }
    for (String name : chosen) {
      if (!declared.contains(name)) {
        throw list.refusal(
            "build_part_bitmap: invalid node name "
                + name
                + " in partition; Invalid node names in partition "
                + partition,
            "no NodeName or NodeSet line declares " + name);
      }
    }
    return new Selection(
        inNodeOrder(chosen),
        sets.keySet().stream().filter(written::contains).collect(toImmutableList()));
  }

  private void addSet(ConfLine line, Reading reading) {
    String name = line.head().value();
    if (declared.contains(name)) {
      throw line.head()
          .refusal("NodeSet with name " + name + " overlaps with an existing NodeName", null);
    }
    Map<String, Setting> settings = LineKeys.NODE_SET.index(line.rest(), reading);
    Setting listed = settings.get("Nodes");
    Setting feature = settings.get("Feature");
    boolean all = listed != null && listed.hasValue(ALL);
    ImmutableList<String> named =
        listed == null || all ? ImmutableList.of() : reading.hosts(listed);
    definitions.putIfAbsent(
        name, new NodeSetConf(all, named, feature == null ? null : feature.value()));
    Set<String> members = new LinkedHashSet<>(all ? names : named);
    if (feature != null) {
      members.addAll(withFeature(feature.value()));
    }
    reading.countNames(members.size(), line.head().location());
    // Slurm minds a set's unknown node only when a partition uses the set.
    sets.putIfAbsent(name, inNodeOrder(members));
  }

  private List<String> withFeature(String feature) {
    return byFeature.get(feature);
  }

  private static ImmutableList<String> inNodeOrder(Set<String> members) {
    return ImmutableList.sortedCopyOf(HostList.ORDER, members);
  }
}
