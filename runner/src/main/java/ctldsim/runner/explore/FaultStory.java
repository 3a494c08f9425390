package ctldsim.runner.explore;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import ctldsim.common.error.SourceLocation;
import ctldsim.nodesim.machine.MachineDescription;
import ctldsim.nodesim.machine.MachineDescriptionBuilder;
import ctldsim.nodesim.machine.MachineDescriptions;
import ctldsim.runner.scenario.Action;
import ctldsim.simulation.ClusterSetup;
import ctldsim.simulation.ClusterSetupBuilder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Jobs and faults in their order, and the seed of the cluster's random boot times and failures. */
record FaultStory(long seed, List<StoryElement> elements) {
  /** The elements' steps, and then those that undo their faults. */
  List<Action> steps() {
    List<Action> steps = new ArrayList<>();
    elements.forEach(element -> steps.addAll(element.steps()));
    steps.addAll(healing());
    return steps;
  }

  List<Action> healing() {
    return elements.stream().flatMap(element -> element.healing().stream()).distinct().toList();
  }

  /** The last bad boot that the elements give for this boot of the node. */
  Optional<BadBoot> badBoot(String node, int number) {
    return badBoots()
        .filter(boot -> boot.node().name().equals(node) && boot.number() == number)
        .reduce((earlier, later) -> later);
  }

  private Stream<BadBoot> badBoots() {
    return elements.stream().flatMap(element -> element.boot().stream());
  }

  /**
   * By node, a value for each boot up to its last bad one: {@code ofGood} for those that go well.
   */
  <T> Map<String, ImmutableList<T>> boots(Function<BadBoot, T> ofBad, T ofGood) {
    Map<String, Integer> last = new LinkedHashMap<>();
    badBoots().forEach(boot -> last.merge(boot.node().name(), boot.number(), Math::max));
    Map<String, ImmutableList<T>> boots = new LinkedHashMap<>();
    last.forEach(
        (node, count) ->
            boots.put(
                node,
                IntStream.rangeClosed(1, count)
                    .mapToObj(number -> badBoot(node, number).map(ofBad).orElse(ofGood))
                    .collect(toImmutableList())));
    return boots;
  }

  /** The cluster with this story's seed and machines. */
  ClusterSetup appliedTo(ClusterSetup cluster) {
    List<MachineDescriptions.Described> machines = new ArrayList<>();
    boots(BadBoot::machine, MachineDescription.AS_DECLARED)
        .forEach(
            (node, boots) ->
                machines.add(
                    new MachineDescriptions.Described(
                        ImmutableList.of(node),
                        MachineDescriptionBuilder.builder().boots(boots).build(),
                        SourceLocation.of(node))));
    return ClusterSetupBuilder.builder(cluster)
        .seed(seed)
        .machines(cluster.machines().followedBy(machines))
        .build();
  }

  /** The story with {@code others} in place of one element. */
  FaultStory replacing(int place, List<StoryElement> others) {
    List<StoryElement> next = new ArrayList<>(elements);
    next.remove(place);
    next.addAll(place, others);
    return new FaultStory(seed, next);
  }
}
