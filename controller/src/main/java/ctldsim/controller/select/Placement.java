package ctldsim.controller.select;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import ctldsim.common.message.NodeShare;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The nodes chosen for a job. */
public final class Placement {
  private final Demand demand;
  private final OfferCollector collector;
  private final List<Allotment> chosen;
  private @Nullable BitSet nodes;
  private @Nullable Shares shares;

  Placement(Demand demand, OfferCollector collector, List<Allotment> chosen) {
    this.demand = demand;
    this.collector = collector;
    this.chosen = chosen;
  }

  public Demand demand() {
    return demand;
  }

  /** The set of its nodes, which must not be changed. */
  public BitSet nodes() {
    if (nodes == null) {
      nodes = NodeRange.setOf(Lists.transform(chosen, Allotment::range));
    }
    return nodes;
  }

  /** The same set in the form of {@link BitSet#toLongArray}, with so many words. */
  public long[] nodeWords(int length) {
    long[] words = new long[length];
    for (int place = 0; place < chosen.size(); place++) {
      NodeRange range = chosen.get(place).range();
      for (int from = range.first(), count; from < range.end(); from += count) {
        count = Math.min(range.end() - from, Long.SIZE - from % Long.SIZE);
        words[from / Long.SIZE] |= (-1L >>> (Long.SIZE - count)) << from;
      }
    }
    return words;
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
    for (int place = 0; place < chosen.size(); place++) {
      NodeRange range = chosen.get(place).range();
      cpus += (long) range.count() * range.offer().cpus();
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
