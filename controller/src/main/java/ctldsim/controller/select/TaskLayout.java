package ctldsim.controller.select;

import com.google.common.primitives.Longs;
import ctldsim.controller.node.Node;
import ctldsim.protocol.job.ResourceRequest;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** How a job's tasks are dealt to its chosen nodes (scenario select-task-layout-over-nodes). */
final class TaskLayout {
  private final Demand demand;
  private final ResourceRequest request;
  private final List<Allotment> allotments;
  private final List<Node> nodes;

  /** The tasks for which CPUs are set aside, which can be more than the job runs. */
  private final int[] slots;

  private final int[] tasks;
  private boolean complete = true;

  /** Both lists have one entry for each node, in node order. */
  TaskLayout(Demand demand, List<Allotment> allotments, List<Node> nodes) {
    this.demand = demand;
    this.request = demand.request();
    this.allotments = allotments;
    this.nodes = nodes;
    long slotCount = countSlots();
    this.slots = deal(slotCount);
    int total = Math.max(request.tasks(), nodes.size());
    if (request.tasks() == 0) {
      this.tasks = new int[nodes.size()];
      Arrays.fill(tasks, Math.max(1, request.tasksPerNode()));
    } else if (request.overcommit()) {
      this.tasks = new int[nodes.size()];
      Arrays.setAll(tasks, place -> (total + nodes.size() - place - 1) / nodes.size());
    } else {
      this.tasks = total == slotCount ? slots : deal(total);
    }
  }

  boolean isComplete() {
    return complete;
  }

  int tasksOn(int place) {
    return tasks[place];
  }

  int cpusOn(int place) {
    Allotment allotment = allotments.get(place);
    int wanted =
        Math.max(
            Math.max(slots[place] * demand.tasks.cpusEach(), request.minCpusPerNode()),
            allotment.range().offer().gres().boundCpus());
    return Math.min(wanted, allotment.cpus());
  }

  /** Without a count of tasks, the CPUs that the job needs are dealt as if they made tasks. */
  private long countSlots() {
    if (request.overcommit()) {
      return nodes.size();
    }
    if (request.tasksPerNode() > 0) {
      return (long) request.tasksPerNode() * nodes.size();
    }
    long cpus =
        Math.max(demand.neededCpus(), demand.gres().gpusOn(nodes.size()) * demand.cpusPerGpu);
    return Math.max(
        nodes.size(), request.tasks() > 0 ? request.tasks() : cpus / demand.tasks.cpusEach());
  }

  /**
   * Each node gets one task, and a second if that fits the same core. Then they take a core's worth
   * in turn: first as far as their GRES serve the tasks, and then, if that is allowed, beyond.
   */
  private int[] deal(long total) {
    int[] room = roomOnEach(demand.gres().goesByTask() && !demand.takesWholeNodes());
    if (Counts.sum(room) == total) {
      return room;
    }
    int[] served = roomOnEach(/* withinGres= */ true);
    int[] dealt = new int[room.length];
    Arrays.fill(dealt, 1);
    long left = total - dealt.length;
    left -= round(dealt, served, left, place -> threadsOn(place) > demand.tasks.cpusEach() ? 1 : 0);
    for (int[] limit : List.of(served, room)) {
      for (long given = 1; left > 0 && given > 0; left -= given) {
        given =
            round(
                dealt,
                limit,
                left,
                place -> Math.max(1, threadsOn(place) / demand.tasks.cpusEach()));
      }
    }
    complete &= left == 0;
    return dealt;
  }

  /** Gives each node up to {@code step} more of {@code left} tasks, and says how many it gave. */
  private static long round(int[] dealt, int[] limit, long left, IntUnaryOperator step) {
    long given = 0;
    for (int place = 0; place < dealt.length && given < left; place++) {
      int more = (int) Longs.min(step.applyAsInt(place), limit[place] - dealt[place], left - given);
      dealt[place] += more;
      given += more;
    }
    return given;
  }

  @SuppressWarnings("ReferenceEquality") // The nodes of one allotment are alike.
  private int[] roomOnEach(boolean withinGres) {
    int[] room = new int[nodes.size()];
    for (int place = 0; place < room.length; place++) {
      boolean isLikeLast = place > 0 && allotments.get(place) == allotments.get(place - 1);
      room[place] = isLikeLast ? room[place - 1] : roomOn(place, withinGres);
    }
    return room;
  }

  private int roomOn(int place, boolean withinGres) {
    Allotment allotment = allotments.get(place);
    int cpus =
        demand.takesWholeNodes() && !withinGres
            ? demand.usableCpusOf(nodes.get(place).shape())
            : Math.min(allotment.cpus(), allotment.range().offer().freeCpus());
    int room = cpus / demand.tasks.cpusEach();
    room = request.tasksPerNode() > 0 ? Math.min(room, request.tasksPerNode()) : room;
    return Math.max(1, withinGres ? Math.min(room, allotment.tasks()) : room);
  }

  private int threadsOn(int place) {
    return nodes.get(place).shape().cpusPerCore();
  }
}
