package ctldsim.controller.backfill;

import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeShape;
import ctldsim.controller.node.NodeTable;
import ctldsim.controller.node.NodeUsage;
import ctldsim.controller.node.NodeWords;
import ctldsim.controller.node.SparseNodeSet;
import ctldsim.controller.select.FreeCounts;
import ctldsim.controller.select.LeastRoom;
import ctldsim.controller.select.LeastShare;
import ctldsim.controller.select.Prospect;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Counts the room that some nodes have for one {@link LeastShare}, now or once running jobs have
 * ended. Idle nodes are counted by the word, and only those in use are looked at singly.
 */
final class FutureRoom {
  /** Nodes that have as many CPUs and GPUs to give when they are idle. */
  private record Size(long cpus, long gpus) {}

  @SuppressWarnings("ArrayRecordComponent") // Groups are never compared.
  private record Group(Size size, long[] nodes) {}

  @SuppressWarnings("ArrayRecordComponent") // Prospects are never compared.
  private record Later(SparseNodeSet candidates, long[] idle, FutureUsage future, long time)
      implements Prospect {
    @Override
    public NodeUsage of(Node node) {
      boolean isIdle = (idle[node.index() / Long.SIZE] & (1L << node.index())) != 0;
      return isIdle ? NodeUsage.IDLE : future.usageAt(node, time);
    }

    @Override
    public long countsOf(int index) {
      return future.countsAt(index, time);
    }
  }

  private final FutureUsage future;
  private final LeastShare share;
  private final long[] allowed;
  private final long[] largeEnough;
  private final List<Group> groups = new ArrayList<>();
  private final FreedNodes idle;
  private final FreedNodes usable;
  private long mostCpus;

  FutureRoom(FutureUsage future, FreedNodes idle, BitSet allowed, LeastShare share) {
    this.future = future;
    this.idle = idle;
    this.share = share;
    this.allowed = NodeWords.of(allowed, future.nodes);
    BitSet all = new BitSet();
    for (Map.Entry<Size, BitSet> group : bySize(allowed).entrySet()) {
      groups.add(new Group(group.getKey(), NodeWords.of(group.getValue(), future.nodes)));
      mostCpus = Math.max(mostCpus, group.getKey().cpus());
      all.or(group.getValue());
    }
    this.largeEnough = NodeWords.of(all, future.nodes);
    this.usable =
        new FreedNodes(
            future, largeEnough, !share.sharesCpus(), node -> future.roomFrom(node, share));
  }

  private Map<Size, BitSet> bySize(BitSet set) {
    NodeTable nodes = future.nodes;
    Map<Size, BitSet> bySize = new LinkedHashMap<>();
    for (int first = set.nextSetBit(0), end; first >= 0; first = set.nextSetBit(end)) {
      end = Math.min(nodes.free().endOfShape(first), set.nextClearBit(first));
      NodeShape shape = nodes.get(first).shape();
      if (share.isFreeOn(shape, NodeUsage.IDLE)) {
        long gpus = share.gpus() == 0 ? 0 : share.mostGpus(shape, NodeUsage.IDLE);
        Size size = new Size(share.mostCpus(FreeCounts.of(shape, NodeUsage.IDLE)), gpus);
        bySize.computeIfAbsent(size, unused -> new BitSet()).set(first, end);
      }
    }
    return bySize;
  }

  /** The nodes that it is about. Like all its sets, these are only to be read. */
  long[] allowed() {
    return allowed;
  }

  /** Those that have the share free when they are idle. */
  long[] largeEnough() {
    return largeEnough;
  }

  /** Those that have the share free once the first {@code ended} running jobs are gone. */
  long[] usableAfter(int ended) {
    return usable.after(ended);
  }

  /** The state by then, with those of {@code candidates} that are usable. */
  Prospect prospectAfter(int ended, long[] candidates) {
    SparseNodeSet open = SparseNodeSet.ofBoth(candidates, usableAfter(ended));
    return new Later(open, idle.after(ended), future, future.timeAfter(ended));
  }

  /**
   * Whether {@code candidates} have the {@code least} room by then. If not, the job does not fit.
   */
  boolean suffices(LeastRoom least, long[] candidates, int ended) {
    long[] open = usableAfter(ended);
    long nodes = NodeWords.countBoth(candidates, open);
    if (nodes < least.nodes() || nodes * mostCpus < least.cpus()) {
      return false;
    }
    return (nodes * share.cpus() >= least.cpus() && nodes * share.gpus() >= least.gpus())
        || sumsSuffice(least, candidates, nodes, ended);
  }

  private boolean sumsSuffice(LeastRoom least, long[] candidates, long usableNodes, int ended) {
    long[] open = usableAfter(ended);
    long nodesInUse = usableNodes;
    long[] whole = idle.after(ended);
    long cpus = least.cpus();
    long gpus = least.gpus();
    for (int group = 0; group < groups.size(); group++) {
      long[] members = groups.get(group).nodes();
      int count = 0;
      for (int place = 0; place < members.length; place++) {
        count += Long.bitCount(candidates[place] & whole[place] & members[place]);
      }
      nodesInUse -= count;
      cpus -= count * groups.get(group).size().cpus();
      gpus -= count * groups.get(group).size().gpus();
    }
    if (nodesInUse * mostCpus < cpus) {
      return false;
    }
    long time = future.timeAfter(ended);
    for (int place = 0; place < open.length && (cpus > 0 || gpus > 0); place++) {
      long inUse = candidates[place] & open[place] & ~whole[place];
      for (; inUse != 0; inUse &= inUse - 1) {
        int index = NodeWords.lowest(place, inUse);
        cpus -= share.mostCpus(future.countsAt(index, time));
        gpus -= gpus > 0 ? mostGpus(future.nodes.get(index), time) : 0;
      }
    }
    return cpus <= 0 && gpus <= 0;
  }

  private long mostGpus(Node node, long time) {
    return share.mostGpus(node.shape(), future.usageAt(node, time));
  }
}
