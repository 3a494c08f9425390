package ctldsim.controller.select;

import com.google.common.collect.ImmutableList;
import ctldsim.common.message.NodeShare;
import ctldsim.controller.node.SparseNodeSet;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The nodes chosen for a job. */
public final class Placement {
  private final Demand demand;
  private final OfferCollector collector;
  private final List<Allotment> chosen;
  private @Nullable SparseNodeSet sparseNodes;
  private @Nullable BitSet nodes;
  private @Nullable Shares shares;

  Placement(Demand demand, OfferCollector collector, List<Allotment> chosen) {
    this.demand = demand;
    this.collector = collector;
    this.chosen = chosen;
  }

  /** The same choice, where the nodes that {@code another} asks make the same offers. */
  Placement repeatedFor(OfferCollector another) {
    Placement again = new Placement(demand, another, chosen);
    again.sparseNodes = sparseNodes();
    return again;
  }

  public Demand demand() {
    return demand;
  }

  /** The set of its nodes, which must not be changed. */
  public BitSet nodes() {
    if (nodes == null) {
      nodes = new BitSet();
      for (Allotment allotment : chosen) {
        nodes.set(allotment.range().first(), allotment.range().end());
      }
    }
    return nodes;
  }

  /** The same set, as a plan takes it. */
  public SparseNodeSet sparseNodes() {
    if (sparseNodes == null) {
      SparseNodeSet.Builder set = new SparseNodeSet.Builder();
      for (Allotment allotment : chosen) {
        set.add(allotment.range().first(), allotment.range().end());
      }
      sparseNodes = set.build();
    }
    return sparseNodes;
  }

  /** What the job would have on each node, in node order. It holds until a node's use changes. */
  public ImmutableList<NodeShare> shares() {
    return dealt().all();
  }

  /**
   * Whether the nodes hold the job's tasks, GRES and memory. Nodes are chosen by sums of CPUs, and
   * Slurm makes no other choice when they turn out not to.
   */
  boolean holdsJob() {
    return dealt().areComplete();
  }

  /** Whether the nodes offer the job's CPUs, which LLN can miscount. */
  boolean offersSuffice() {
    long cpus = 0;
    for (Allotment allotment : chosen) {
      cpus += (long) allotment.range().count() * allotment.range().offer().cpus();
    }
    return cpus >= demand.neededCpus();
  }

  private Shares dealt() {
    if (shares == null) {
      shares = new Shares(demand, collector, chosen);
    }
    return shares;
  }
}
