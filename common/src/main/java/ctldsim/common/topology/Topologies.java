package ctldsim.common.topology;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import ctldsim.common.error.SourceLocation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The topologies of a cluster.
 *
 * @param all the cluster's default first
 * @param fromYaml whether they come from topology.yaml
 */
public record Topologies(ImmutableList<Topology> all, boolean fromYaml) {
  public static final Topologies NONE =
      new Topologies(
          ImmutableList.of(
              Topology.flat(Topology.DEFAULT_NAME, false, SourceLocation.of("slurm.conf"))),
          /* fromYaml= */ false);

  public Topology clusterDefault() {
    return all.get(0);
  }

  /** The one of that name. No name stands for the cluster's default. */
  public Optional<Topology> find(@Nullable String name) {
    return name == null
        ? Optional.of(clusterDefault())
        : all.stream().filter(each -> each.name().equals(name)).findFirst();
  }

  /** Whether any has switches or blocks. */
  public boolean haveUnits() {
    for (Topology topology : all) {
      if (topology.kind() != Topology.Kind.FLAT) {
        return true;
      }
    }
    return false;
  }

  /**
   * With {@code nodes} where a node's {@code Topology=} puts them, such as {@code
   * fabric:spine:leaf1,racks:r1}. They leave each topology that it does not name. Nothing if it
   * names a place that there is not.
   */
  public Optional<Topologies> withNodesAt(Set<String> nodes, String places) {
    Map<String, List<String>> paths = new HashMap<>();
    for (String place : Splitter.on(',').omitEmptyStrings().split(places)) {
      List<String> words = Splitter.on(':').omitEmptyStrings().splitToList(place);
      if (words.isEmpty() || find(words.get(0)).isEmpty()) {
        return Optional.empty();
      }
      paths.put(words.get(0), words.subList(1, words.size()));
    }
    ImmutableList<Topology> next =
        all.stream()
            .flatMap(
                each ->
                    each.withNodesAt(nodes, paths.getOrDefault(each.name(), List.of())).stream())
            .collect(toImmutableList());
    return next.size() == all.size()
        ? Optional.of(new Topologies(next, fromYaml))
        : Optional.empty();
  }

  /** With those of the {@code present} nodes that a unit lists, as it may a dynamic node. */
  public Topologies withListed(Set<String> present) {
    return new Topologies(
        all.stream()
            .map(
                each ->
                    each.withUnits(Lists.transform(each.units(), unit -> unit.withListed(present))))
            .collect(toImmutableList()),
        fromYaml);
  }

  /** The {@code Topology=} that would put a node where it is now. */
  public String placesOf(String node) {
    return all.stream()
        .filter(each -> each.placeOfNode(node) >= 0)
        .map(each -> each.name() + ":" + each.units().get(each.placeOfNode(node)).name())
        .collect(joining(","));
  }
}
