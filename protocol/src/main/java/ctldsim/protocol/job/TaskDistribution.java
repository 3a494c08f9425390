package ctldsim.protocol.job;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.ImmutableIntArray;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * How tasks are dealt out to nodes: the first part of {@code --distribution}.
 *
 * @param plane how many consecutive ranks a node takes in its turn, or 0 for all of its own
 * @param packed whether earlier nodes are filled before later ones get a second task
 */
public record TaskDistribution(int plane, boolean packed) {
  public static final TaskDistribution BLOCK = new TaskDistribution(0, false);
  public static final TaskDistribution CYCLIC = new TaskDistribution(1, false);

  /** As {@code scontrol show step} and sacct name it. */
  public String title() {
    return plane == 0 ? "Block" : plane == 1 ? "Cyclic" : "Plane";
  }

  /** How many tasks each node gets. Those beyond all the {@code room} are spread evenly. */
  public int[] counts(int tasks, int[] room) {
    int[] counts = new int[room.length];
    int left = tasks;

    for (int round = 0; left > 0; round++) {
      int turn = turnIn(round, tasks);
      int before = left;
      for (int node = 0; node < room.length; node++) {
        int taken = Math.min(left, Math.min(turn, room[node] - counts[node]));
        counts[node] += taken;
        left -= taken;
      }
      if (left == before) {
        break;
      }
    }
    for (int node = 0; node < room.length; node++) {
      counts[node] += left / room.length + (node < left % room.length ? 1 : 0);
    }
    return counts;
  }

  private int turnIn(int round, int tasks) {
    if (round == 0) {
      return 1;
    }
    if (packed) {
      return tasks;
    }
    // Every node has one task after the first round, so the second completes the first plane.
    return round == 1 && plane > 1 ? plane - 1 : Math.max(1, plane);
  }

  /** The ranks on each node, given how many each has. */
  public ImmutableList<ImmutableIntArray> ranks(int[] counts) {
    List<List<Integer>> ranks = new ArrayList<>();
    Arrays.stream(counts).forEach(count -> ranks.add(new ArrayList<>(count)));
    int tasks = Arrays.stream(counts).sum();
    int next = 0;
    while (next < tasks) {
      for (int node = 0; node < counts.length; node++) {
        int open = counts[node] - ranks.get(node).size();
        for (int taken = plane == 0 ? open : Math.min(plane, open); taken > 0; taken--) {
          ranks.get(node).add(next++);
        }
      }
    }
    return ranks.stream().map(ImmutableIntArray::copyOf).collect(toImmutableList());
  }
}
