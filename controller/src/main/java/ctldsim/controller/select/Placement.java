package ctldsim.controller.select;

import com.google.common.collect.ImmutableList;
import ctldsim.common.message.NodeShare;
import ctldsim.controller.job.GresRequest;
import ctldsim.controller.job.ResourceRequest;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeTable;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** The nodes chosen for a job, and how its tasks and GRES are laid out over them. */
public final class Placement {
  private final Demand demand;
  private final Survey survey;
  private final NodeTable table;
  private final List<Stretch> chosen;
  private final BitSet nodes = new BitSet();

  Placement(Demand demand, Survey survey, NodeTable table, List<Stretch> chosen) {
    this.demand = demand;
    this.survey = survey;
    this.table = table;
    this.chosen = chosen;
    for (Stretch stretch : chosen) {
      nodes.set(stretch.first(), stretch.end());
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
    List<Stretch> each = Stretch.singly(chosen);
    int[] tasks = layOutTasks(each);
    long[][] gres = layOutGres(each, tasks);
    long[] inNodeOrder = new long[each.size()];
    Arrays.setAll(inNodeOrder, place -> (long) each.get(place).first() << Integer.SIZE | place);
    Arrays.sort(inNodeOrder);
    ImmutableList.Builder<NodeShare> shares = ImmutableList.builderWithExpectedSize(each.size());
    NodeShare share = null;
    int last = 0;
    for (long key : inNodeOrder) {
      int place = (int) key;
      Node node = table.get(each.get(place).first());
      boolean likeLast =
          each.get(place).offer() == each.get(last).offer()
              && tasks[place] == tasks[last]
              && Arrays.equals(gres[place], gres[last]);
      share =
          share != null && likeLast
              ? new NodeShare(
                  node.name(),
                  share.tasks(),
                  share.cpus(),
                  share.cores(),
                  share.memory(),
                  share.gres())
              : ShareBuilder.build(survey.fit(node), node.name(), tasks[place], gres[place]);
      shares.add(share);
      last = place;
    }
    return shares.build();
  }

  /** The nodes chosen first are filled first, leaving one task for each later one. */
  private int[] layOutTasks(List<Stretch> each) {
    ResourceRequest request = demand.request();
    int[] tasks = new int[each.size()];
    if (request.tasks() == 0) {
      Arrays.fill(tasks, Math.max(1, request.tasksPerNode()));
      return tasks;
    }
    int left = Math.max(request.tasks(), tasks.length);
    for (int place = 0; place < tasks.length; place++) {
      int later = tasks.length - place - 1;
      tasks[place] =
          request.overcommit()
              ? (left + later) / (later + 1)
              : Math.min(each.get(place).offer().tasks(), left - later);
      left -= tasks[place];
    }
    return tasks;
  }

  /** For each node, a count of each GRES of the request. */
  private long[][] layOutGres(List<Stretch> each, int[] tasks) {
    List<GresRequest> asked = demand.request().gres();
    long[][] counts = new long[tasks.length][];
    long[] none = {};
    Arrays.setAll(counts, place -> asked.isEmpty() ? none : new long[asked.size()]);
    for (int kind = 0; kind < asked.size(); kind++) {
      long left = asked.get(kind).perJob();
      for (int place = 0; place < tasks.length; place++) {
        counts[place][kind] = demand.leastOnNode(asked.get(kind), tasks[place]);
        left -= counts[place][kind];
      }
      if (left > 0) {
        spread(left, kind, each, counts);
      }
    }
    return counts;
  }

  /** Of a count for the whole job each node has one by now, and the roomiest nodes get the rest. */
  private static void spread(long rest, int kind, List<Stretch> each, long[][] counts) {
    ToLongFunction<Integer> room = place -> each.get(place).offer().gres().get(kind);
    long left = rest;
    for (int place :
        IntStream.range(0, counts.length)
            .boxed()
            .sorted(Comparator.comparingLong(room).reversed())
            .toList()) {
      long more = Math.min(left, room.applyAsLong(place) - counts[place][kind]);
      counts[place][kind] += more;
      left -= more;
    }
  }
}
