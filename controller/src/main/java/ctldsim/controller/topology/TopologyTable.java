package ctldsim.controller.topology;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.NodeConfBuilder;
import ctldsim.common.conf.PartitionConf;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.topology.Topologies;
import ctldsim.common.topology.TopologyFunction;
import ctldsim.controller.node.MembershipListener;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeTable;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.node.NodeFlag;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The cluster's topologies, with each node where its {@code Topology=} puts it now. */
public final class TopologyTable implements MembershipListener {
  private final NodeTable nodes;

  private final boolean hasUnits;
  private final Map<String, UnitIndex> indexes = new HashMap<>();

  /** Where each node that scontrol has moved was before. */
  private final Map<Node, Home> homes = new HashMap<>();

  /** Those of them that are not powered down. */
  private final Set<Node> movedAndOn = new HashSet<>();

  private Topologies topologies;

  /** A node's own {@code Topology=}, if it had one, and its places in that form. */
  private record Home(@Nullable String written, String places) {}

  public TopologyTable(NodeTable nodes, SlurmConf conf) {
    this.nodes = nodes;

    this.topologies = conf.topologiesWith(nodes.confs());
    this.hasUnits = topologies.haveUnits();
    if (hasUnits) {
      nodes.listeners().onMembership(this);
      nodes.listeners().onStatus(this::followPower);
      conf.nodes().forEach(declared -> noteIfMoved(declared, conf.topologies()));
    }
  }

  /** A restart leaves a cloud node that is on where scontrol had put it. */
  private void noteIfMoved(NodeConf declared, Topologies files) {
    Node node = nodes.find(declared.name()).orElse(null);
    if (node != null && !Objects.equals(node.conf().topology(), declared.topology())) {
      homes.put(node, new Home(declared.topology(), files.placesOf(node.name())));
      movedAndOn.add(node);
    }
  }

  public Topologies current() {
    return topologies;
  }

  /** Whether any topology has switches or blocks. */
  public boolean hasUnits() {
    return hasUnits;
  }

  /** The partition's topology. */
  public UnitIndex of(PartitionConf partition) {
    String name = requireNonNullElse(partition.topology(), topologies.clusterDefault().name());
    UnitIndex index = indexes.get(name);
    if (index == null) {
      index = new UnitIndex(topologies.find(name).orElse(topologies.clusterDefault()), nodes);
      indexes.put(name, index);
    }
    return index;
  }

  /** Whether a node may have this {@code Topology=}. */
  public boolean accepts(@Nullable String places) {
    return places == null || topologies.withNodesAt(ImmutableSet.of(), places).isPresent();
  }

  /** Gives the node another {@code Topology=}. One that names no place is refused. */
  public void move(Node node, String places) {
    if (!accepts(places)) {
      throw new SlurmRefusal(SlurmError.TOPOLOGY_CONFIGURATION);
    }
    homes.putIfAbsent(node, new Home(node.conf().topology(), topologies.placesOf(node.name())));
    settle(node, places, places);
    followPower(node);
  }

  /** A node that is powered down goes back to where the files have it. */
  private void followPower(Node node) {
    Home home = homes.get(node);
    if (home != null && !node.has(NodeFlag.POWERED_DOWN)) {
      movedAndOn.add(node);
    } else if (home != null && movedAndOn.remove(node)) {
      homes.remove(node);
      settle(node, home.places(), home.written());
    }
  }

  private void settle(Node node, String places, @Nullable String shown) {
    attach(node, places);
    nodes.describe(
        node, NodeConfBuilder.builder(node.conf()).topology(shown).build(), node.activeFeatures());
  }

  @Override
  public void added(Node node) {
    attach(node, Strings.nullToEmpty(node.conf().topology()));
  }

  @Override
  public void removed(Node node) {
    movedAndOn.remove(node);
    homes.remove(node);
    attach(node, "");
  }

  private void attach(Node node, String places) {
    topologies = topologies.withNodesAt(ImmutableSet.of(node.name()), places).orElse(topologies);
    indexes.clear();
  }

  /**
   * {@code names}, with the nodes that a word such as {@code switch{s1}} stands for in its place.
   */
  public ImmutableList<String> expand(ImmutableList<String> names) {
    return names.stream()
        .flatMap(name -> TopologyFunction.expand(name, topologies.clusterDefault()).stream())
        .collect(toImmutableList());
  }
}
