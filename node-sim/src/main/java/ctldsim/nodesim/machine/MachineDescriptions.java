package ctldsim.nodesim.machine;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import ctldsim.common.error.SourceLocation;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A scenario's {@code nodes}: later entries override earlier ones, key by key. */
public record MachineDescriptions(ImmutableList<Described> entries) {
  public static final MachineDescriptions NONE = new MachineDescriptions(ImmutableList.of());

  /** One entry, with its host list expanded. */
  public record Described(
      ImmutableList<String> nodes, MachineDescription description, SourceLocation location) {}

  public MachineDescriptions followedBy(List<Described> later) {
    return new MachineDescriptions(
        ImmutableList.<Described>builder().addAll(entries).addAll(later).build());
  }

  /** The machines that have a {@code slurmd} key, and so need no NodeName line. */
  public ImmutableSet<String> addingThemselves() {
    return entries.stream()
        .filter(entry -> entry.description().allSlurmdOptions().findAny().isPresent())
        .flatMap(entry -> entry.nodes().stream())
        .collect(ImmutableSet.toImmutableSet());
  }

  /** The description of each node that some entry names. */
  public ImmutableMap<String, MachineDescription> byNode() {
    Map<String, MachineDescription> merged = new LinkedHashMap<>();
    for (Described entry : entries) {
      for (String node : entry.nodes()) {
        merged.merge(node, entry.description(), MachineDescription::overriddenBy);
      }
    }
    return ImmutableMap.copyOf(merged);
  }
}
