package ctldsim.common.topology;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import ctldsim.common.error.SourceLocation;
import ctldsim.common.hostlist.HostList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A switch, or a base block.
 *
 * @param nodes those attached to it directly
 * @param nodeList the same as a host list, as written until a node moves; null if none was written
 * @param childList the switches below it, as written; null for a leaf or a block
 */
public record TopologyUnit(
    String name,
    ImmutableSet<String> nodes,
    @Nullable String nodeList,
    @Nullable String childList,
    long linkSpeed,
    SourceLocation location) {

  public ImmutableList<String> children() {
    return childList == null ? ImmutableList.of() : HostList.expand(childList);
  }

  public boolean isLeaf() {
    return childList == null;
  }

  TopologyUnit withNodes(Set<String> next) {
    return new TopologyUnit(
        name,
        ImmutableSet.copyOf(next),
        HostList.compressSorted(next),
        childList,
        linkSpeed,
        location);
  }

  TopologyUnit withChild(String child) {
    String children = childList == null ? child : childList + "," + child;
    return new TopologyUnit(name, nodes, nodeList, children, linkSpeed, location);
  }

  TopologyUnit withListed(Set<String> present) {
    Set<String> listed =
        ImmutableSet.copyOf(
            nodeList == null || nodeList.isEmpty() ? List.<String>of() : HostList.expand(nodeList));
    return new TopologyUnit(
        name,
        Sets.intersection(listed, present).immutableCopy(),
        nodeList,
        childList,
        linkSpeed,
        location);
  }
}
