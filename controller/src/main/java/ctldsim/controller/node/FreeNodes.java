package ctldsim.controller.node;

import java.util.BitSet;
import java.util.List;

/** What node selection reads of all nodes at once. The {@link NodeTable} keeps it up to date. */
public final class FreeNodes {
  private final List<Node> slots;
  private final BitSet idle = new BitSet();
  private final BitSet open = new BitSet();
  private final BitSet shapeStarts = new BitSet();
  private long cpus;
  private int suspendedShares;

  /** {@code slots} is the table's live list of nodes by index. */
  FreeNodes(List<Node> slots) {
    this.slots = slots;
  }

  /** The live set of nodes that have no job. It must not be changed. */
  public BitSet idle() {
    return idle;
  }

  /** The live set of nodes that have a free core. It must not be changed. */
  public BitSet open() {
    return open;
  }

  /** The CPUs of all free cores, whatever the state of their nodes. */
  public long cpus() {
    return cpus;
  }

  /** Whether a node may have all its cores free although it has a job. */
  public boolean hasSuspendedJobs() {
    return suspendedShares > 0;
  }

  /** The first index after {@code index} whose node has another shape. */
  public int endOfShape(int index) {
    int next = shapeStarts.nextSetBit(index + 1);
    return next < 0 ? slots.size() : next;
  }

  void added(Node node) {
    idle.set(node.index());
    open.set(node.index());
    cpus += node.shape.cpus();
    reshaped(node);
  }

  void removed(Node node) {
    idle.clear(node.index());
    open.clear(node.index());
    cpus -= node.freeCpus();
  }

  /** Notes where runs of like nodes begin, after {@code node} has got its shape. */
  void reshaped(Node node) {
    for (int at = Math.max(1, node.index()); at <= node.index() + 1 && at < slots.size(); at++) {
      shapeStarts.set(at, !slots.get(at).shape.equals(slots.get(at - 1).shape));
    }
  }

  void setUsage(Node node, NodeUsage usage) {
    cpus -= node.freeCpus();
    suspendedShares += usage.suspendedJobs() - node.usage.suspendedJobs();
    node.usage = usage;
    cpus += node.freeCpus();
    idle.set(node.index(), usage.isIdle());
    open.set(node.index(), node.freeCpus() > 0);
  }
}
