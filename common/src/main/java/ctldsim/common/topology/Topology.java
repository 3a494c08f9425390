package ctldsim.common.topology;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import ctldsim.common.error.SourceLocation;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * One topology: that of topology.conf, or an entry of topology.yaml.
 *
 * @param isDefault its {@code cluster_default}
 * @param units in the order of the file
 * @param ranksByName its {@code alpha_step_rank}, which only a flat one has
 */
public record Topology(
    String name,
    Kind kind,
    boolean isDefault,
    ImmutableList<TopologyUnit> units,
    BlockSizes blockSizes,
    boolean ranksByName,
    SourceLocation location) {
  /** The name of the only topology of a site without topology.yaml. */
  public static final String DEFAULT_NAME = "default";

  /** The plugins that are modelled. */
  public enum Kind {
    FLAT,
    TREE,
    BLOCK
  }

  public static Topology flat(String name, boolean isDefault, SourceLocation location) {
    return new Topology(
        name,
        Kind.FLAT,
        isDefault,
        ImmutableList.of(),
        BlockSizes.NONE,
        /* ranksByName= */ false,
        location);
  }

  /** The place of the unit in {@link #units}, or -1. */
  public int placeOf(String unit) {
    return Iterables.indexOf(units, each -> each.name().equals(unit));
  }

  /** The place of the first leaf or block that has the node, or -1. */
  public int placeOfNode(String node) {
    return Iterables.indexOf(units, each -> each.nodes().contains(node));
  }

  /** The nodes of the leaves or blocks that have any of {@code nodes}. */
  public ImmutableSet<String> nodesAround(Collection<String> nodes) {
    return units.stream()
        .filter(unit -> !Collections.disjoint(unit.nodes(), nodes))
        .flatMap(unit -> unit.nodes().stream())
        .collect(toImmutableSet());
  }

  /**
   * With {@code nodes} in the unit at the end of {@code path} and in no other, or in none if the
   * path is empty. Nothing if there is no such place.
   */
  Optional<Topology> withNodesAt(Set<String> nodes, List<String> path) {
    if (kind == Kind.FLAT) {
      return Optional.of(this);
    }
    List<TopologyUnit> next = new ArrayList<>(units);
    int target = kind == Kind.TREE ? growAlong(path, next) : placeOf(String.join(":", path));
    if (!path.isEmpty() && (target < 0 || !next.get(target).isLeaf())) {
      return Optional.empty();
    }
    for (int place = 0; place < next.size(); place++) {
      TopologyUnit unit = next.get(place);
      if (place == target) {
        next.set(place, unit.withNodes(Sets.union(unit.nodes(), nodes)));
      } else if (!Collections.disjoint(unit.nodes(), nodes)) {
        next.set(place, unit.withNodes(Sets.difference(unit.nodes(), nodes)));
      }
    }
    return Optional.of(withUnits(next));
  }

  Topology withUnits(List<TopologyUnit> next) {
    return new Topology(
        name, kind, isDefault, ImmutableList.copyOf(next), blockSizes, ranksByName, location);
  }

  /**
   * Adds each unknown switch of {@code path} below the one before it, which must have no nodes.
   *
   * @return the place of the last, or -1 if one could not be added
   */
  private int growAlong(List<String> path, List<TopologyUnit> switches) {
    int place = -1;
    for (String step : path) {
      int parent = place;
      place = Iterables.indexOf(switches, each -> each.name().equals(step));
      if (place < 0) {
        if (parent < 0 || !switches.get(parent).nodes().isEmpty()) {
          return -1;
        }
        switches.set(parent, switches.get(parent).withChild(step));
        place = switches.size();
        switches.add(new TopologyUnit(step, ImmutableSet.of(), null, null, 0, location));
      }
    }
    return place;
  }
}
