package ctldsim.controller.select;

import ctldsim.protocol.job.GresRequest;
import ctldsim.protocol.job.NodeClaim;
import ctldsim.protocol.job.ResourceRequest;
import java.util.Arrays;
import java.util.function.IntToLongFunction;

/**
 * How a job's tasks, and a GRES that it counts for the whole job, are dealt to its chosen nodes
 * (scenarios select-task-layout-over-nodes and gpus-total-spreads-over-nodes).
 */
final class TaskLayout {
  private final Demand demand;
  private final Offer[] offers;
  private final int[] nodeOrder;

  /**
   * {@code offers} are in the order of choice, and {@code nodeOrder} lists their places by node.
   */
  TaskLayout(Demand demand, Offer[] offers, int[] nodeOrder) {
    this.demand = demand;
    this.offers = offers;
    this.nodeOrder = nodeOrder;
  }

  /** The tasks of each node, in the order of choice. */
  int[] tasks() {
    ResourceRequest request = demand.request();
    int total = Math.max(request.tasks(), offers.length);
    int[] tasks = new int[offers.length];
    if (request.tasks() == 0) {
      Arrays.fill(tasks, Math.max(1, request.tasksPerNode()));
      return tasks;
    }
    if (request.overcommit()) {
      Arrays.setAll(tasks, place -> (total + tasks.length - place - 1) / tasks.length);
      return tasks;
    }
    int[] room = allotments();
    int sum = Arrays.stream(room).sum();
    if (sum < total || demand.claim() == NodeClaim.WHOLE_NODES) {
      Arrays.setAll(room, place -> offers[place].tasks());
    } else if (sum == total) {
      return room;
    }
    return inTurn(room, total);
  }

  /**
   * The nodes chosen first are filled first, leaving one core for each later one that is needed.
   */
  private int[] allotments() {
    int[] room = new int[offers.length];
    long left = demand.leastCpus();
    for (int place = 0; place < room.length; place++) {
      Offer offer = offers[place];
      long kept = (long) Math.max(0, demand.minNodes() - place - 1) * offer.unit();
      int cpus = (int) Math.min(offer.cpus(), Math.max(left - kept, offer.leastCpus()));
      room[place] = Math.min(offer.tasks(), cpus / demand.cpusPerTask());
      left -= cpus;
    }
    return room;
  }

  /** Where there is more room than tasks, the nodes take a core's worth in turn. */
  private int[] inTurn(int[] room, int total) {
    int[] tasks = new int[room.length];
    Arrays.fill(tasks, 1);
    int left = total - tasks.length;
    for (int round = 1; left > 0 && round <= total; round++) {
      for (int place : nodeOrder) {
        int perCore = Math.max(1, offers[place].threads() / demand.cpusPerTask());
        int more = Math.min(left, Math.min(room[place], round * perCore) - tasks[place]);
        tasks[place] += more;
        left -= more;
      }
    }
    return tasks;
  }

  /**
   * The count of one GRES on each node. Of a total for the job, the nodes chosen first may have the
   * most. Those that are {@code near} the job's cores are dealt out first, in node order.
   */
  long[] gres(int kind, int[] tasks, IntToLongFunction near) {
    GresRequest asked = demand.request().gres().get(kind);
    long[] counts = new long[offers.length];
    Arrays.setAll(counts, place -> demand.gres().leastOnNode(asked, tasks[place]));
    long left = asked.perJob() - Arrays.stream(counts).sum();
    if (left > 0) {
      long[] allotted = new long[offers.length];
      long rest = asked.perJob();
      for (int place = 0; place < offers.length; place++) {
        // A node that is chosen after the total is reached is not held to what was left.
        allotted[place] = Math.min(rest > 0 ? rest : Long.MAX_VALUE, offers[place].count(kind));
        rest -= allotted[place];
      }
      left = fill(counts, left, place -> Math.min(allotted[place], near.applyAsLong(place)));

      fill(counts, left, place -> offers[place].count(kind));
    }
    return counts;
  }

  private long fill(long[] counts, long amount, IntToLongFunction limit) {
    long left = amount;
    for (int place : nodeOrder) {
      long more = Math.max(0, Math.min(left, limit.applyAsLong(place) - counts[place]));
      counts[place] += more;
      left -= more;
    }
    return left;
  }
}
