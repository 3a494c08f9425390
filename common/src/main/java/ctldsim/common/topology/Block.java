package ctldsim.common.topology;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import ctldsim.common.hostlist.HostList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A base block, or a larger one that BlockSizes makes of several.
 *
 * @param name a host list of its base blocks
 * @param index its BlockIndex
 * @param span how many base blocks one of its size has
 */
public record Block(String name, int index, int span, ImmutableSet<String> nodes) {

  /** The base blocks in file order, and then the larger ones by size. */
  public static ImmutableList<Block> allOf(Topology topology) {
    List<TopologyUnit> units = topology.units();
    List<Integer> spans = topology.blockSizes().spans();
    List<Block> blocks = new ArrayList<>();
    units.forEach(unit -> blocks.add(new Block(unit.name(), blocks.size(), 1, unit.nodes())));
    for (int first = 0; first < units.size(); first++) {
      for (int size = 1; size < spans.size(); size++) {
        int span = spans.get(size);
        List<TopologyUnit> parts = units.subList(first, Math.min(units.size(), first + span));
        // A remainder that a smaller block holds already makes no block of this size.
        if (first % span == 0 && parts.size() > spans.get(size - 1)) {
          blocks.add(of(parts, blocks.size(), span));
        }
      }
    }
    return ImmutableList.sortedCopyOf(Comparator.comparingInt(Block::span), blocks);
  }

  private static Block of(List<TopologyUnit> parts, int index, int span) {
    return new Block(
        HostList.compress(Lists.transform(parts, TopologyUnit::name)),
        index,
        span,
        parts.stream().flatMap(part -> part.nodes().stream()).collect(toImmutableSet()));
  }
}
