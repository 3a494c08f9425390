package ctldsim.controller.select;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import ctldsim.common.message.NodeShare;
import ctldsim.controller.job.GresRequest;
import ctldsim.controller.job.ResourceRequest;
import ctldsim.controller.node.Node;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** The nodes chosen for a job, and how its tasks and GRES are laid out over them. */
public final class Placement {
  private final Demand demand;
  private final Trial trial;
  private final List<Candidate> chosen;

  Placement(Demand demand, Trial trial, List<Candidate> chosen) {
    this.demand = demand;
    this.trial = trial;
    this.chosen = chosen;
  }

  public Demand demand() {
    return demand;
  }

  public BitSet nodes() {
    BitSet nodes = new BitSet();
    chosen.forEach(node -> nodes.set(node.node().index()));
    return nodes;
  }

  /** What the job would have on each node, in node order. It holds until a node's use changes. */
  public ImmutableList<NodeShare> shares() {
    int[] tasks = layOutTasks();
    List<long[]> gres =
        Lists.transform(demand.request().gres(), asked -> layOut(asked, tasks)).stream().toList();
    Map<Integer, NodeShare> byIndex = new TreeMap<>();
    for (int place = 0; place < chosen.size(); place++) {
      long[] counts = new long[gres.size()];
      for (int kind = 0; kind < counts.length; kind++) {
        counts[kind] = gres.get(kind)[place];
      }
      Node node = chosen.get(place).node();
      byIndex.put(
          node.index(), ShareBuilder.build(trial.fit(node), node.name(), tasks[place], counts));
    }
    return ImmutableList.copyOf(byIndex.values());
  }

  /** The nodes chosen first are filled first, leaving one task for each later one. */
  private int[] layOutTasks() {
    ResourceRequest request = demand.request();
    int[] tasks = new int[chosen.size()];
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
              : Math.min(chosen.get(place).offer().tasks(), left - later);
      left -= tasks[place];
    }
    return tasks;
  }

  /** Of a count for the whole job each node gets one, and the roomiest nodes get the rest. */
  private long[] layOut(GresRequest asked, int[] tasks) {
    int kind = demand.request().gres().indexOf(asked);
    long[] counts = new long[tasks.length];
    Arrays.setAll(counts, place -> demand.leastOnNode(asked, tasks[place]));
    long left = asked.perJob() - Arrays.stream(counts).sum();
    if (left > 0) {
      ToLongFunction<Integer> room = place -> chosen.get(place).offer().gres().get(kind);
      for (int place :
          IntStream.range(0, counts.length)
              .boxed()
              .sorted(Comparator.comparingLong(room).reversed())
              .toList()) {
        long more = Math.min(left, room.applyAsLong(place) - counts[place]);
        counts[place] += more;
        left -= more;
      }
    }
    return counts;
  }
}
