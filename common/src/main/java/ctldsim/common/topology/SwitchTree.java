package ctldsim.common.topology;

import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * How the switches of a topology hang together. A switch is known by its place in the file, and may
 * have several parents. Blocks are leaves with nothing above them.
 */
public final class SwitchTree {
  /** The distance between switches that no path joins. */
  public static final int UNREACHABLE = Integer.MAX_VALUE;

  private final List<TopologyUnit> units;
  private final List<List<Integer>> children = new ArrayList<>();
  private final List<List<Integer>> parents = new ArrayList<>();
  private final int[] levels;
  private final int[] lastParents;

  /** Every child must be among {@code units}. */
  public SwitchTree(List<TopologyUnit> units) {
    this.units = units;
    Map<String, Integer> places = new HashMap<>();
    for (TopologyUnit unit : units) {
      places.put(unit.name(), parents.size());
      parents.add(new ArrayList<>());
    }
    for (TopologyUnit unit : units) {
      List<Integer> below =
          unit.children().stream()
              .distinct()
              .map(name -> requireNonNull(places.get(name)))
              .toList();
      below.forEach(child -> parents.get(child).add(children.size()));
      children.add(below);
    }
    this.levels = countLevels();
    this.lastParents =
        parents.stream()
            .mapToInt(above -> above.isEmpty() ? -1 : above.get(above.size() - 1))
            .toArray();
  }

  /** Goes up from the leaves. A switch has its level once all its children have theirs. */
  private int[] countLevels() {
    int[] found = new int[units.size()];
    int[] childrenLeft = children.stream().mapToInt(List::size).toArray();
    Deque<Integer> ready = new ArrayDeque<>();
    for (int place = 0; place < found.length; place++) {
      found[place] = childrenLeft[place] == 0 ? 0 : -1;
      if (childrenLeft[place] == 0) {
        ready.add(place);
      }
    }
    while (!ready.isEmpty()) {
      int child = ready.remove();
      for (int parent : parents.get(child)) {
        if (--childrenLeft[parent] == 0) {
          found[parent] = found[child] + 1;
          ready.add(parent);
        }
      }
    }
    return found;
  }

  /** 0 for a leaf, and -1 for a switch in or above a loop. */
  public int level(int place) {
    return levels[place];
  }

  public int highestLevel() {
    return Arrays.stream(levels).max().orElse(0);
  }

  /** The last switch that has it as a child, or -1. */
  public int parent(int place) {
    return lastParents[place];
  }

  /** The switch and all above it. */
  public IntStream withAncestors(int place) {
    return reachedFrom(place, parents::get);
  }

  /** The nodes of all leaves at or below the switch. */
  public ImmutableSet<String> nodesBelow(int place) {
    return reachedFrom(place, children::get)
        .mapToObj(units::get)
        .flatMap(unit -> unit.nodes().stream())
        .collect(toImmutableSet());
  }

  /** For each switch, the fewest links between it and this one. */
  public int[] distancesFrom(int place) {
    return walk(place, each -> Iterables.concat(parents.get(each), children.get(each)));
  }

  private IntStream reachedFrom(int place, IntFunction<Iterable<Integer>> links) {
    int[] distances = walk(place, links);
    return IntStream.range(0, distances.length).filter(each -> distances[each] != UNREACHABLE);
  }

  private int[] walk(int start, IntFunction<Iterable<Integer>> links) {
    int[] distances = new int[units.size()];
    Arrays.fill(distances, UNREACHABLE);
    distances[start] = 0;
    Deque<Integer> reached = new ArrayDeque<>(List.of(start));
    while (!reached.isEmpty()) {
      int from = reached.remove();
      for (int to : links.apply(from)) {
        if (distances[to] == UNREACHABLE) {
          distances[to] = distances[from] + 1;
          reached.add(to);
        }
      }
    }
    return distances;
  }
}
