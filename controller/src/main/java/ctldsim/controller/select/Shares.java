package ctldsim.controller.select;

import com.google.common.collect.ImmutableList;
import ctldsim.common.message.NodeShare;
import ctldsim.controller.node.Node;
import ctldsim.protocol.job.GresRequest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Deals a job's tasks, cores and GRES out to its chosen nodes. */
final class Shares {
  private static final GresCount[] NO_GRES = {};
  private static final Comparator<Allotment> NODE_ORDER =
      (first, second) -> Integer.compare(first.range().first(), second.range().first());

  private final Demand demand;

  /** One entry for each node, in node order. Nodes that are alike have the same one. */
  private final ShareBuilder[] builders;

  private final ImmutableList<NodeShare> all;
  private boolean complete;

  @SuppressWarnings("ReferenceEquality") // The nodes of one allotment are alike.
  Shares(Demand demand, OfferCollector collector, List<Allotment> chosen) {
    this.demand = demand;
    List<Allotment> allotments = new ArrayList<>();
    List<Node> nodes = new ArrayList<>();
    Allotment[] sorted = chosen.toArray(new Allotment[0]);
    Arrays.sort(sorted, NODE_ORDER);
    for (Allotment allotment : sorted) {
      for (int index = allotment.range().first(); index < allotment.range().end(); index++) {
        allotments.add(allotment);
        nodes.add(collector.node(index));
      }
    }
    TaskLayout layout = new TaskLayout(demand, allotments, nodes);
    this.complete = layout.isComplete();
    this.builders = new ShareBuilder[nodes.size()];
    for (int place = 0; place < builders.length; place++) {
      int tasks = layout.tasksOn(place);
      int cpus = layout.cpusOn(place);
      builders[place] =
          place > 0 && builders[place - 1].isFor(allotments.get(place), tasks, cpus)
              ? builders[place - 1]
              : new ShareBuilder(
                  collector.fit(nodes.get(place)), allotments.get(place), tasks, cpus);
    }
    this.all = build(nodes);
  }

  ImmutableList<NodeShare> all() {
    return all;
  }

  boolean areComplete() {
    return complete;
  }

  @SuppressWarnings("ReferenceEquality")
  private ImmutableList<NodeShare> build(List<Node> nodes) {
    int kinds = demand.request().gres().size();
    GresCount[][] gres = new GresCount[builders.length][];
    for (int place = 0; place < gres.length; place++) {
      gres[place] = kinds == 0 ? NO_GRES : new GresCount[kinds];
    }
    for (int kind = 0; kind < kinds; kind++) {
      if (demand.gres().isTakenByCount(demand.request().gres().get(kind))) {
        dealGres(kind, gres);
      }
    }
    ImmutableList.Builder<NodeShare> shares = ImmutableList.builderWithExpectedSize(nodes.size());
    int[] factors = threadFactors(nodes);
    NodeShare last = null;
    for (int place = 0; place < builders.length; place++) {
      String name = nodes.get(place).name();
      if (last != null
          && builders[place] == builders[place - 1]
          && factors[place] == factors[place - 1]
          && Arrays.equals(gres[place], gres[place - 1])) {
        last =
            new NodeShare(
                name, last.tasks(), last.cpus(), last.cores(), last.memory(), last.gres());
      } else {
        last = builders[place].build(name, gres[place], factors[place]);
        complete &= builders[place].isComplete();
      }
      shares.add(last);
    }
    return shares.build();
  }

  /**
   * For a job of whole nodes with {@code --threads-per-core}, what Slurm multiplies each node's
   * used threads by to count its CPUs; for other jobs 0. The factors are those of the nodes with
   * more threads, but they go to the first nodes (scenario
   * exclusive-threads-per-core-shifts-memory).
   */
  private int[] threadFactors(List<Node> nodes) {
    int[] factors = new int[nodes.size()];
    int asked = demand.request().threadsPerCore();
    if (asked > 0 && demand.takesWholeNodes() && demand.consumable.unit() != Consumable.Unit.CPU) {
      Arrays.fill(factors, 1);
      int place = 0;
      for (Node node : nodes) {
        if (node.shape().cpusPerCore() != asked) {
          factors[place++] = node.shape().cpusPerCore();
        }
      }
    }
    return factors;
  }

  /**
   * A total for the job is dealt in node order, leaving one for each later node: first what is near
   * the job's cores, and then any (scenario gpus-total-spreads-over-nodes).
   */
  private void dealGres(int kind, GresCount[][] gres) {
    GresRequest asked = demand.request().gres().get(kind);
    if (asked.perNode() > 0 || asked.perSocket() > 0 || asked.perTask() > 0) {
      for (int place = 0; place < builders.length; place++) {
        long count = builders[place].fixedCount(asked);
        gres[place][kind] = new GresCount(count, count);
      }
      return;
    }
    long left = asked.perJob();
    for (int place = 0; place < builders.length; place++) {
      long near = builders[place].firstShareOfTotal(kind, left - (builders.length - place - 1));
      gres[place][kind] = new GresCount(near, near);
      left -= near;
    }
    for (int place = 0; place < builders.length && left > 0; place++) {
      long near = gres[place][kind].near();
      long more = Math.min(left, builders[place].free(kind) - near);
      gres[place][kind] = new GresCount(near, near + more);
      left -= more;
    }
    // Where Slurm only counts a GRES, it starts the job with what it has found.
    complete &= left <= 0 || !builders[0].picksDevices(asked);
  }
}
