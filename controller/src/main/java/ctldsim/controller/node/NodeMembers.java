package ctldsim.controller.node;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import ctldsim.common.hostlist.HostMap;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Which nodes the cluster has, by name and by index, and which it has had. */
final class NodeMembers {
  private final List<Node> slots = new ArrayList<>();
  private final BitSet present = new BitSet();
  private final HostMap<Node> byName = new HostMap<>();
  private final Map<String, Integer> formerIndexes = new HashMap<>();
  private @Nullable ImmutableList<Node> all;

  /**
   * The live list by index. A removed node stays in it, as FUTURE, until another takes its place.
   */
  List<Node> slots() {
    return slots;
  }

  int lowestFreeIndex() {
    return present.nextClearBit(0);
  }

  void add(Node node) {
    checkArgument(byName.get(node.name()) == null, "node %s exists", node.name());
    if (node.index() == slots.size()) {
      slots.add(node);
    } else {
      slots.set(node.index(), node);
    }
    byName.put(node.name(), node);
    formerIndexes.remove(node.name());
    present.set(node.index());
    all = null;
  }

  void remove(Node node) {
    checkArgument(node.equals(byName.get(node.name())), "node %s is gone", node.name());
    byName.remove(node.name());
    formerIndexes.put(node.name(), node.index());
    present.clear(node.index());
    all = null;
  }

  ImmutableList<Node> all() {
    if (all == null) {
      all = present.stream().mapToObj(slots::get).collect(toImmutableList());
    }
    return all;
  }

  BitSet set() {
    return NodeSets.copy(present);
  }

  @Nullable Node named(String name) {
    return byName.get(name);
  }

  boolean wasDeleted(String name) {
    return formerIndexes.containsKey(name);
  }

  /** Refuses a name that no node has, unless a deleted one had it and {@code orDeleted} is set. */
  BitSet setOf(Iterable<String> names, boolean orDeleted) {
    BitSet set = new BitSet();
    for (String name : names) {
      Node node = byName.get(name);
      if (node != null) {
        set.set(node.index());
      } else if (orDeleted && wasDeleted(name)) {
        set.set(requireNonNull(formerIndexes.get(name)));
      } else {
        throw new SlurmRefusal(SlurmError.INVALID_NODE_NAME);
      }
    }
    return set;
  }
}
