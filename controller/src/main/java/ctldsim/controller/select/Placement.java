package ctldsim.controller.select;

import com.google.common.collect.ImmutableList;
import ctldsim.common.message.NodeShare;
import ctldsim.controller.node.NodeTable;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** The nodes chosen for a job. */
public final class Placement {
  private final Demand demand;
  private final OfferCollector collector;
  private final NodeTable table;
  private final List<NodeRange> chosen;
  private final BitSet nodes = new BitSet();

  Placement(Demand demand, OfferCollector collector, NodeTable table, List<NodeRange> chosen) {
    this.demand = demand;
    this.collector = collector;
    this.table = table;
    this.chosen = chosen;
    for (NodeRange range : chosen) {
      nodes.set(range.first(), range.end());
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
  @SuppressWarnings("ReferenceEquality") // Only nodes that are alike share one offer.
  public ImmutableList<NodeShare> shares() {
    List<NodeRange> each = NodeRange.singly(chosen);
    Offer[] offers = new Offer[each.size()];
    Arrays.setAll(offers, place -> each.get(place).offer());
    int[] nodeOrder = nodeOrder(each);
    TaskLayout layout = new TaskLayout(demand, offers, nodeOrder);
    int[] tasks = layout.tasks();
    long[][] gres = new long[demand.request().gres().size()][];
    Arrays.setAll(
        gres,
        kind ->
            layout.gres(
                kind, tasks, place -> countBesideCores(each.get(place), tasks[place], kind)));
    ImmutableList.Builder<NodeShare> shares = ImmutableList.builderWithExpectedSize(each.size());
    NodeShare share = null;
    int last = 0;
    for (int place : nodeOrder) {
      String node = table.get(each.get(place).first()).name();
      boolean likeLast = offers[place] == offers[last] && tasks[place] == tasks[last];
      for (long[] counts : gres) {
        likeLast &= counts[place] == counts[last];
      }
      share =
          share != null && likeLast
              ? new NodeShare(
                  node, share.tasks(), share.cpus(), share.cores(), share.memory(), share.gres())
              : builder(each.get(place), tasks[place]).build(node, column(gres, place));
      shares.add(share);
      last = place;
    }
    return shares.build();
  }

  private static int[] nodeOrder(List<NodeRange> each) {
    long[] keys = new long[each.size()];
    Arrays.setAll(keys, place -> (long) each.get(place).first() << Integer.SIZE | place);
    Arrays.sort(keys);
    int[] order = new int[keys.length];
    Arrays.setAll(order, rank -> (int) keys[rank]);
    return order;
  }

  private static long[] column(long[][] gres, int place) {
    long[] counts = new long[gres.length];
    Arrays.setAll(counts, kind -> gres[kind][place]);
    return counts;
  }

  private long countBesideCores(NodeRange node, int tasks, int kind) {
    return demand.meetsAffinity
        ? builder(node, tasks).countBesideCores(demand.request().gres().get(kind))
        : Long.MAX_VALUE;
  }

  private ShareBuilder builder(NodeRange node, int tasks) {
    return new ShareBuilder(collector.fit(table.get(node.first())), node.offer(), tasks);
  }
}
