package ctldsim.runner.check;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Sets;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.topology.Topology;
import ctldsim.common.topology.TopologyUnit;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Nodes that a partition's topology leaves out, and blocks that jobs cannot use or cannot fill. */
final class TopologyGaps {
  private final CheckedSite site;
  private final Topology topology;

  /** The nodes of the partitions that use the topology. */
  private final Set<String> reachable = new HashSet<>();

  private TopologyGaps(CheckedSite site, Topology topology) {
    this.site = site;
    this.topology = topology;
    String usual = site.conf().topologies().clusterDefault().name();
    site.conf().partitions().stream()
        .filter(
            partition -> requireNonNullElse(partition.topology(), usual).equals(topology.name()))
        .forEach(partition -> reachable.addAll(partition.nodes()));
  }

  static Stream<Finding> findIn(CheckedSite site) {
    return site.conf().topologies().all().stream()
        .filter(topology -> topology.kind() != Topology.Kind.FLAT)
        .map(topology -> new TopologyGaps(site, topology))
        .flatMap(gaps -> Stream.concat(gaps.looseNodes(), gaps.blocks()));
  }

  private boolean isTree() {
    return topology.kind() == Topology.Kind.TREE;
  }

  /** A cloud node may be given its place when it boots, so for those it is only a note. */
  private Stream<Finding> looseNodes() {
    Set<String> loose = new HashSet<>(reachable);
    topology.units().forEach(unit -> loose.removeAll(unit.nodes()));
    return site.nodesBy(
            node ->
                Optional.of(CheckedSite.isCloud(node))
                    .filter(unused -> loose.contains(node.name())))
        .map(group -> looseNodes(group.getValue(), group.getKey()));
  }

  private Finding looseNodes(List<NodeConf> nodes, boolean areCloudNodes) {
    String unit = isTree() ? "switch" : "block";
    return new Finding(
        "outside-topology",
        areCloudNodes ? Finding.Severity.NOTE : Finding.Severity.WARNING,
        nodes.get(0).location(),
        "No "
            + unit
            + " of topology "
            + topology.name()
            + " has "
            + CheckedSite.names(nodes)
            + ". "
            + (isTree()
                ? "Such a node serves only jobs that are limited to one node, as by -N1."
                : "Unless it is limited to one node, a job gets such a node only if it can use none in a block."),
        "List each node under a "
            + unit
            + " in "
            + topology.location().file()
            + ", or give it a Topology="
            + (areCloudNodes ? ", which ResumeProgram can do with scontrol update" : ""));
  }

  private Stream<Finding> blocks() {
    return isTree()
        ? Stream.empty()
        : topology.units().stream().flatMap(block -> faultOf(block).stream());
  }

  private Optional<Finding> faultOf(TopologyUnit block) {
    int usable = Sets.intersection(block.nodes(), reachable).size();
    int base = topology.blockSizes().base();
    if (usable >= base) {
      return Optional.empty();
    }
    boolean mayGrow = site.conf().allowsDynamicNodes();
    String fault =
        usable == 0
            ? "No job can use block "
                + block.name()
                + ", as no partition with topology "
                + topology.name()
                + " has a node of it."
            : "Jobs can use only "
                + usable
                + " of the "
                + base
                + " nodes that BlockSizes counts on in block "
                + block.name()
                + ". It holds no job or segment of a whole block, nor does a larger block that it is part of.";
    return Optional.of(
        new Finding(
            "unusable-block",
            mayGrow || usable > 0 ? Finding.Severity.NOTE : Finding.Severity.WARNING,
            block.location(),
            fault + (mayGrow ? " Dynamic nodes may yet join it." : ""),
            "Give each block "
                + base
                + " nodes of a partition with this topology, or choose a smaller first of BlockSizes"));
  }
}
