package ctldsim.controller.select;

import com.google.common.collect.ImmutableList;
import ctldsim.common.message.NodeShare;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The nodes chosen for a job. */
public final class Placement {
  private final Demand demand;
  private final OfferCollector collector;
  private final List<Allotment> chosen;
  private final BitSet nodes;
  private long offeredCpus;
  private @Nullable Shares shares;

  Placement(Demand demand, OfferCollector collector, List<Allotment> chosen) {
    this.demand = demand;
    this.collector = collector;
    this.chosen = chosen;
    this.nodes = new BitSet(chosen.isEmpty() ? 0 : chosen.get(chosen.size() - 1).range().end());
    for (int place = 0; place < chosen.size(); place++) {
      NodeRange range = chosen.get(place).range();
      nodes.set(range.first(), range.end());
      offeredCpus += (long) range.count() * range.offer().cpus();
    }
  }

  public Demand demand() {
    return demand;
  }

  /** The set of its nodes, which must not be changed. */
  public BitSet nodes() {
    return nodes;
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
    return offeredCpus >= demand.neededCpus();
  }

  private Shares dealt() {
    if (shares == null) {
      shares = new Shares(demand, collector, chosen);
    }
    return shares;
  }
}
