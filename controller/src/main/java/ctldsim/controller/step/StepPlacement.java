package ctldsim.controller.step;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.primitives.ImmutableIntArray;
import com.google.common.primitives.Ints;
import com.google.common.primitives.Longs;
import ctldsim.common.gres.Holding;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.job.GresRequest;
import ctldsim.protocol.job.ResourceRequest;
import ctldsim.protocol.job.TaskDistribution;
import ctldsim.protocol.step.StepRequest;
import ctldsim.protocol.step.StepShare;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;

/** Picks a step's nodes among those of its job, and lays out its tasks and GRES on them. */
final class StepPlacement {
  static final SlurmError TOO_LITTLE_MEMORY =
      new SlurmError("Memory required by task is not available");

  /**
   * Where a step would run.
   *
   * @param nextNode the place in the job at which the search for the next step begins
   */
  record Layout(ImmutableList<StepShare> shares, TaskDistribution distribution, int nextNode) {}

  private final StepRequest step;
  private final ResourceRequest asked;
  private final List<StepCapacity> rooms;
  private final List<StepCapacity> inTaskOrder;
  private final ToIntFunction<StepCapacity> leafOf;
  private final boolean packsByDefault;

  /** {@code rooms} are in node order, and {@code inTaskOrder} the same by their topology. */
  StepPlacement(
      StepRequest step,
      List<StepCapacity> rooms,
      List<StepCapacity> inTaskOrder,
      ToIntFunction<StepCapacity> leafOf,
      boolean packsByDefault) {
    this.leafOf = leafOf;
    this.inTaskOrder = inTaskOrder;
    this.step = step;
    this.asked = step.resources();
    this.rooms = rooms;
    this.packsByDefault = packsByDefault;
  }

  /** Searches from the job's node number {@code firstNode} on, and round to its start. */
  Layout place(int firstNode) throws Misfit {
    List<StepCapacity> usable = usableRooms(firstNode);
    List<StepCapacity> picked = pick(usable);
    int nextNode = placeAfter(picked.get(picked.size() - 1));
    Set<StepCapacity> chosen = ImmutableSet.copyOf(picked);
    List<StepCapacity> nodes = inTaskOrder.stream().filter(chosen::contains).toList();
    int[] room = nodes.stream().mapToInt(this::tasksIn).toArray();
    int tasks = asked.tasks() > 0 ? asked.tasks() : Arrays.stream(room).sum();
    if (Arrays.stream(room).asLongStream().sum() < tasks && !asked.overcommit()) {
      throw shortage(nodes, tasks, "room for " + tasks + " tasks");
    }
    TaskDistribution distribution = distribution(tasks, nodes.size());
    List<StepCapacity> inNodeOrder = rooms.stream().filter(chosen::contains).toList();
    int[] counts = distribution.counts(tasks, room);
    return new Layout(
        shares(inNodeOrder, ranks(distribution, counts, nodes, inNodeOrder)),
        distribution,
        nextNode);
  }

  /**
   * The ranks of each node in node order, from the counts of {@code nodes}. Only a cyclic
   * distribution that was asked for numbers in node order (scenario
   * tree-numbers-tasks-leaf-by-leaf).
   */
  private List<ImmutableIntArray> ranks(
      TaskDistribution distribution,
      int[] counts,
      List<StepCapacity> nodes,
      List<StepCapacity> inNodeOrder) {
    if (nodes.equals(inNodeOrder)) {
      return distribution.ranks(counts);
    }
    int[] places = inNodeOrder.stream().mapToInt(nodes::indexOf).toArray();
    return step.distribution() != null && distribution.plane() > 0
        ? distribution.ranks(Arrays.stream(places).map(place -> counts[place]).toArray())
        : Arrays.stream(places).mapToObj(distribution.ranks(counts)::get).toList();
  }

  /**
   * In a job on several leaves, the next step begins on the next leaf (scenario
   * tree-steps-go-round-the-leaves).
   */
  private int placeAfter(StepCapacity last) {
    int leaf = leafOf.applyAsInt(last);
    return inTaskOrder.stream().allMatch(room -> leafOf.applyAsInt(room) == leaf)
        ? (inTaskOrder.indexOf(last) + 1) % rooms.size()
        : Math.max(0, Iterables.indexOf(inTaskOrder, room -> leafOf.applyAsInt(room) > leaf));
  }

  private TaskDistribution distribution(int tasks, int nodes) {
    TaskDistribution given = step.distribution();
    if (given != null) {
      return given;
    }
    return tasks <= nodes ? TaskDistribution.CYCLIC : new TaskDistribution(0, packsByDefault);
  }

  /** In the order of preference: those that were named, then those without a step. */
  private List<StepCapacity> usableRooms(int firstNode) throws Misfit {
    List<StepCapacity> allowed = new ArrayList<>(inTaskOrder);
    if (step.relative().isPresent()) {
      allowed.removeAll(
          ImmutableSet.copyOf(
              rooms.subList(0, Math.min(rooms.size(), step.relative().getAsInt()))));
    } else {
      Collections.rotate(allowed, -firstNode);
      allowed.sort(Comparator.comparing(room -> !room.isIdle()));
    }
    allowed.removeIf(room -> asked.excludedNodes().contains(room.node()));
    List<StepCapacity> named =
        allowed.stream().filter(room -> asked.requiredNodes().contains(room.node())).toList();
    if (named.size() < asked.requiredNodes().size() || allowed.size() < asked.minNodes()) {
      throw new Misfit(SlurmError.NODE_CONFIGURATION, "the job lacks the nodes that it asks for");
    }
    if (named.stream().anyMatch(room -> tasksIn(room) == 0)) {
      throw shortage(named, named.size(), "room on every node that it names");
    }
    List<StepCapacity> usable = new ArrayList<>(named);
    if (named.size() < asked.maxNodes()) {
      allowed.stream()
          .filter(room -> tasksIn(room) > 0 && !named.contains(room))
          .forEach(usable::add);
    }
    if (usable.size() < asked.minNodes()) {
      throw shortage(allowed, asked.minNodes(), "room on " + asked.minNodes() + " of its nodes");
    }
    return usable;
  }

  private List<StepCapacity> pick(List<StepCapacity> usable) {
    int count = Math.min(usable.size(), asked.maxNodes());
    if (asked.tasks() > 0) {
      count = Math.min(count, asked.tasks());
    }
    if (suffice(usable.subList(0, count))) {
      return usable.subList(0, count);
    }
    List<StepCapacity> largestFirst = new ArrayList<>(usable);
    largestFirst.sort(
        Comparator.comparing((StepCapacity room) -> asked.requiredNodes().contains(room.node()))
            .thenComparingInt(room -> Math.min(tasksIn(room), asked.tasks()))
            .thenComparingLong(room -> asked.gres().stream().mapToLong(room::available).sum())
            .reversed());
    return largestFirst.subList(0, count);
  }

  private boolean suffice(List<StepCapacity> nodes) {
    return nodes.stream().mapToLong(this::tasksIn).sum() >= asked.tasks()
        && asked.gres().stream().allMatch(gres -> available(nodes, gres) >= gres.perJob());
  }

  private static long available(List<StepCapacity> nodes, GresRequest gres) {
    return nodes.stream().mapToLong(room -> room.available(gres)).sum();
  }

  private int tasksIn(StepCapacity room) {
    int tasks =
        Ints.min(room.tasksByCpus(step), room.tasksByMemory(asked), room.tasksByGres(asked));
    return asked.tasksPerNode() > 0 ? Math.min(tasks, asked.tasksPerNode()) : tasks;
  }

  /** Blames GRES or memory where they alone leave too few tasks, and otherwise the CPUs. */
  private Misfit shortage(List<StepCapacity> nodes, int tasks, String need) {
    if (fallsShort(nodes, tasks, room -> room.tasksByGres(asked))) {
      return new Misfit(SlurmError.INVALID_GRES, "the GRES leave no " + need);
    }
    if (fallsShort(nodes, tasks, room -> room.tasksByMemory(asked))) {
      return new Misfit(TOO_LITTLE_MEMORY, "the memory leaves no " + need);
    }
    String hint = step.exact() ? "" : "; without --exact it needs all of the job's CPUs on a node";
    return new Misfit(SlurmError.TOO_MANY_CPUS, "the CPUs leave no " + need + hint);
  }

  private boolean fallsShort(
      List<StepCapacity> nodes, int tasks, ToIntFunction<StepCapacity> limit) {
    int[] room = nodes.stream().mapToInt(limit).filter(count -> count > 0).toArray();
    return room.length < Math.min(nodes.size(), asked.minNodes())
        || Arrays.stream(room).asLongStream().sum() < tasks;
  }

  private ImmutableList<StepShare> shares(List<StepCapacity> nodes, List<ImmutableIntArray> ranks)
      throws Misfit {
    List<List<Holding>> held = new ArrayList<>();
    nodes.forEach(room -> held.add(new ArrayList<>()));
    for (GresRequest gres : asked.gres()) {
      long left = gres.perJob();
      for (int node = 0; node < nodes.size(); node++) {
        StepCapacity room = nodes.get(node);
        long count = Math.max(gres.perNode(), gres.perTask() * ranks.get(node).length());
        if (count == 0) {
          // Earlier nodes give as many as they can, and leave one for each later node.
          long spare = Math.max(1, left - (nodes.size() - node - 1));
          count = Longs.min(room.available(gres), spare, left);
        }
        left -= count;
        if (count > room.available(gres) || (left > 0 && node == nodes.size() - 1)) {
          throw new Misfit(SlurmError.INVALID_GRES, "too few of " + gres.name() + " are left");
        }
        held.get(node).addAll(room.take(gres, count));
      }
    }
    ImmutableList.Builder<StepShare> shares = ImmutableList.builder();
    for (int node = 0; node < nodes.size(); node++) {
      shares.add(
          nodes
              .get(node)
              .shareFor(step, ranks.get(node), held.get(node))
              .orElseThrow(
                  () -> new Misfit(SlurmError.TOO_MANY_CPUS, "its GPUs need more CPUs or memory")));
    }
    return shares.build();
  }
}
