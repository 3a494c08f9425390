package ctldsim.controller.topology;

import static java.util.Objects.requireNonNull;

import ctldsim.common.conf.PartitionConf;
import ctldsim.common.topology.Topology;
import ctldsim.controller.job.Job;
import ctldsim.controller.job.JobTable;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeSets;
import ctldsim.controller.node.NodeTable;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.partition.PartitionTable;
import ctldsim.protocol.job.ResourceRequest;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The running jobs that have their blocks to themselves, by {@code --exclusive=topo} or their
 * partition's {@code Exclusive=TOPO}. Under a tree they only make the rest of their leaves look
 * BLOCKED (scenario tree-exclusive-topo-only-shows).
 */
public final class ExclusiveUnits {
  private record Claim(PartitionConf partition, BitSet nodes) {}

  private final TopologyTable topologies;
  private final NodeTable nodes;
  private final PartitionTable partitions;
  private final Map<Job, Claim> claims = new LinkedHashMap<>();

  public ExclusiveUnits(
      TopologyTable topologies, JobTable jobs, NodeTable nodes, PartitionTable partitions) {
    this.topologies = topologies;
    this.nodes = nodes;
    this.partitions = partitions;
    if (topologies.hasUnits()) {
      jobs.running().forEach(this::follow);
      jobs.listen((job, change) -> follow(job));
    }
  }

  private void follow(Job job) {
    if (!job.status().holdsResources()) {
      claims.remove(job);
      return;
    }
    Claim earlier = claims.get(job);
    PartitionConf partition =
        earlier != null
            ? earlier.partition()
            : partitions.find(job.allocation().partition()).map(Partition::conf).orElse(null);
    if (partition != null && asksForUnits(job.request().resources(), partition)) {
      List<String> present =
          job.allocation().nodes().stream().filter(name -> nodes.find(name).isPresent()).toList();
      claims.put(job, new Claim(partition, nodes.setOf(present)));
    }
  }

  private static boolean asksForUnits(ResourceRequest request, PartitionConf partition) {
    return partition.exclusiveTopo() || request.sharing() == ResourceRequest.Sharing.EXCLUSIVE_TOPO;
  }

  private boolean hasBlocks(PartitionConf partition) {
    return topologies.of(partition).topology().kind() == Topology.Kind.BLOCK;
  }

  /** Whether such a request needs empty blocks, and keeps other jobs out of them. */
  public boolean takesBlocks(ResourceRequest request, PartitionConf partition) {
    return topologies.hasUnits() && asksForUnits(request, partition) && hasBlocks(partition);
  }

  /** Whether jobs on other nodes than its own can keep such a request waiting. */
  public boolean bearOn(ResourceRequest request, PartitionConf partition) {
    return !claims.isEmpty() || takesBlocks(request, partition);
  }

  /** Whether the node is left over in the unit of such a job. */
  public boolean isBlocked(Node node) {
    return claims.values().stream()
        .anyMatch(claim -> !claim.nodes().get(node.index()) && unitsOf(claim).get(node.index()));
  }

  private BitSet unitsOf(Claim claim) {
    return topologies.of(claim.partition()).widen(claim.nodes());
  }

  /**
   * Takes out of {@code set} the blocks that are closed to a request while only {@code idle} are.
   */
  public void removeClosed(
      BitSet set, ResourceRequest request, PartitionConf partition, BitSet idle) {
    if (takesBlocks(request, partition)) {
      set.andNot(topologies.of(partition).widen(NodeSets.without(nodes.members(), idle)));
    }
    if (claims.isEmpty()) {
      return;
    }
    for (Claim claim : claims.values()) {
      // Such a job is alone on its nodes, so where a plan has them idle, it has ended.
      if (hasBlocks(claim.partition()) && !claim.nodes().intersects(idle)) {
        set.andNot(unitsOf(claim));
      }
    }
  }

  /** The jobs whose blocks have any of {@code wanted}. */
  public List<Job> holdersOf(BitSet wanted) {
    return claims.entrySet().stream()
        .filter(
            each ->
                hasBlocks(each.getValue().partition())
                    && unitsOf(each.getValue()).intersects(wanted))
        .map(Map.Entry::getKey)
        .toList();
  }

  /**
   * The nodes that a job on {@code own} keeps from others: with {@link #takesBlocks}, its blocks.
   */
  public BitSet keptBy(ResourceRequest request, PartitionConf partition, BitSet own) {
    return takesBlocks(request, partition) ? topologies.of(partition).widen(own) : own;
  }

  /** The nodes whose jobs may have to end before a job can start on {@code own}. */
  public BitSet inTheWayOf(ResourceRequest request, PartitionConf partition, BitSet own) {
    BitSet kept = keptBy(request, partition, own);
    if (claims.isEmpty()) {
      return kept;
    }
    BitSet inTheWay = NodeSets.copy(kept);
    holdersOf(kept).forEach(holder -> inTheWay.or(requireNonNull(claims.get(holder)).nodes()));
    return inTheWay;
  }
}
