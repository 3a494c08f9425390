package ctldsim.controller.select;

import ctldsim.common.message.NodeShare;
import ctldsim.controller.job.Job;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeSets;
import ctldsim.controller.node.NodeTable;
import ctldsim.controller.node.NodeUsage;
import ctldsim.protocol.job.NodeClaim;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What is in use on every node: now, or as it would be with some jobs gone. Its sets are only read.
 *
 * @param open at least those nodes that have a free core
 */
public record Occupancy(Kind kind, BitSet idle, BitSet open, NodeUse usage) {
  /** Which state of use it is. */
  public enum Kind {
    PRESENT,
    SUPPOSED,
    /** As if some running jobs were suspended, so that a job can start now. */
    SUSPENDING,
    /** As if no job ran at all, which is how a request is judged at its submission. */
    EMPTY
  }

  private record PresentUse(NodeTable nodes) implements NodeUse {
    @Override
    public NodeUsage of(Node node) {
      return node.usage();
    }

    @Override
    public long countsOf(int index) {
      Node node = nodes.get(index);
      return FreeCounts.of(node.shape(), node.usage());
    }
  }

  public static Occupancy present(NodeTable nodes) {
    return new Occupancy(Kind.PRESENT, nodes.idle(), nodes.free().open(), new PresentUse(nodes));
  }

  public static Occupancy empty(NodeTable nodes) {
    BitSet all = nodes.members();
    return new Occupancy(Kind.EMPTY, all, all, node -> NodeUsage.IDLE);
  }

  /** The present one, as it would be if the running {@code jobs} had ended. */
  public static Occupancy without(List<Job> jobs, NodeTable nodes) {
    BitSet idle = NodeSets.copy(nodes.idle());
    BitSet open = NodeSets.copy(nodes.free().open());
    Map<Node, NodeUsage> left = new HashMap<>();
    for (Job job : jobs) {
      for (NodeShare share : job.allocation().shares()) {
        Node node = nodes.get(share.node());
        NodeUsage usage =
            left.getOrDefault(node, node.usage()).minus(share, job.allocation().claim());
        left.put(node, usage);
        open.set(node.index());
        idle.set(node.index(), usage.isIdle());
      }
    }
    return new Occupancy(Kind.SUPPOSED, idle, open, node -> left.getOrDefault(node, node.usage()));
  }

  /** This one, as it would be if the running {@code jobs} were suspended. */
  public Occupancy suspending(List<Job> jobs, NodeTable nodes) {
    BitSet opened = NodeSets.copy(open);
    Map<Node, NodeUsage> left = new HashMap<>();
    for (Job job : jobs) {
      for (NodeShare share : job.allocation().shares()) {
        Node node = nodes.get(share.node());
        NodeUsage without =
            left.getOrDefault(node, usage.of(node)).minus(share, job.allocation().claim());
        left.put(
            node,
            without
                .plus(share.withoutCores(), NodeClaim.NO_CPUS, job.user())
                .labelled(node.usage().mcsLabel()));
        opened.set(node.index());
      }
    }
    return new Occupancy(
        Kind.SUSPENDING, idle, opened, node -> left.getOrDefault(node, usage.of(node)));
  }

  /** At least those nodes of which a job could have every core. */
  BitSet whole(NodeTable nodes) {
    return kind == Kind.SUSPENDING || nodes.free().hasSuspendedJobs() ? open : idle;
  }
}
