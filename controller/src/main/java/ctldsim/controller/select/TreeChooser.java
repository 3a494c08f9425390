package ctldsim.controller.select;

import com.google.common.primitives.Ints;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.topology.SwitchTree;
import ctldsim.controller.topology.UnitIndex;
import ctldsim.protocol.job.ReasonCode;
import ctldsim.protocol.job.TopologyRequest;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * topology/tree. Weight comes first: within one fabric, a job takes all nodes that are lighter than
 * those which complete it. It then fills the leaves that it is on, and adds others by {@link
 * LeafOrder}.
 */
class TreeChooser extends TopologyChooser {
  TreeChooser(UnitIndex units, Demand demand) {
    super(units, demand);
  }

  @Override
  UnitChoice tryOn(Candidates all, boolean isTrial) {
    UnitRoom room = UnitRoom.of(units, all);
    int top = all.named().isEmpty() ? fabricThatHoldsJob(room) : highestOf(unitsOf(all.named()));
    if (!all.named().stream().allMatch(node -> top >= 0 && units.contains(top, node.first()))) {
      return new UnitChoice.Failed(
          ReasonCode.BAD_CONSTRAINTS, () -> "no switch joins the nodes that it names");
    }
    if (top < 0) {
      return new UnitChoice.Failed(ReasonCode.TOPOLOGY_UNIT_TOO_SMALL, () -> noFabric(room));
    }
    Candidates fabric =
        room.nodes[top] == room.total ? all : all.only(node -> units.contains(top, node));
    int mostLeaves = isTrial ? Integer.MAX_VALUE : mostLeaves();
    // A job with a range of nodes gives them up one by one to stay within its --switches.
    int wanted = Math.min(demand.wantedNodes(), Math.max(demand.minNodes(), room.nodes[top]));
    while (true) {
      RemainingDemand need = fabric.afterNamed(new RemainingDemand(demand, wanted));
      UnitChoice choice = layOut(need, fabric, room, top);
      if (choice instanceof UnitChoice.Failed || mostLeaves == Integer.MAX_VALUE) {
        return choice;
      }
      List<String> leaves = leavesOf(takenBy(need)).mapToObj(units::name).toList();
      if (leaves.size() <= mostLeaves) {
        return choice;
      } else if (--wanted < demand.minNodes()) {
        return new UnitChoice.Failed(ReasonCode.RESOURCES, () -> tooManyLeaves(leaves));
      }
    }
  }

  int mostLeaves() {
    TopologyRequest asked = demand.request().topology();
    return asked.insistsOnSwitches() ? asked.switches() : Integer.MAX_VALUE;
  }

  /**
   * Of the switches that hold the job, each replaces an earlier one that is no higher or lighter.
   */
  private int fabricThatHoldsJob(UnitRoom room) {
    SwitchTree tree = units.tree();
    int top = -1;
    for (int unit = 0; unit < units.size(); unit++) {
      if (room.nodes[unit] >= demand.minNodes()
          && room.cpus[unit] >= demand.neededCpus()
          && (top < 0
              || (tree.level(unit) >= tree.level(top)
                  && room.lightest[unit] <= room.lightest[top]))) {
        top = unit;
      }
    }
    return top;
  }

  private int highestOf(BitSet switches) {
    return switches.stream().boxed().max(Comparator.comparingInt(units.tree()::level)).orElse(-1);
  }

  IntStream leavesOf(List<NodeRange> nodes) {
    return unitsOf(nodes).stream().filter(unit -> units.tree().level(unit) == 0);
  }

  private UnitChoice layOut(RemainingDemand need, Candidates fabric, UnitRoom room, int top) {
    Candidates.Shortlist shortlist = fabric.shortlist(need);
    shortlist.lighter().forEach(need::takeFrom);
    takeLastRank(need, shortlist.last(), room);
    if (!need.isMet() && !new RemainingDemand(demand).isMetBy(fabric.all())) {
      // Another fabric may have the GRES that this one lacks.
      return new UnitChoice.Failed(
          ReasonCode.TOPOLOGY_UNIT_TOO_SMALL,
          () -> "too few of the nodes under switch " + units.name(top) + " are free for it",
          fabric.named().isEmpty() ? NodeRange.setOf(fabric.all()) : new BitSet());
    }
    ReasonCode shortfall =
        need.isDone() ? ReasonCode.TOPOLOGY_NODE_LIMIT : ReasonCode.TOPOLOGY_UNIT_TOO_SMALL;
    return outcome(need, fabric, shortfall, () -> "switch " + units.name(top));
  }

  /** Completes the job from {@code rank}. {@code room} counts the nodes of all ranks. */
  void takeLastRank(RemainingDemand need, List<NodeRange> rank, UnitRoom room) {
    List<NodeRange> taken = takenBy(need);
    BitSet touched = unitsOf(taken);
    boolean isAll = NodeRange.nodesOf(taken) + NodeRange.nodesOf(rank) == room.total;
    int[] shortlisted = isAll ? room.nodes.clone() : new UnitRoom(units).add(taken).add(rank).nodes;
    LeafOrder order = new LeafOrder(units, shortlisted, room.cpus, touched);
    int wantedBefore = need.wantedNodes();
    for (int unit = touched.nextSetBit(0); unit >= 0; unit = touched.nextSetBit(unit + 1)) {
      if (units.tree().level(unit) == 0) {
        takeFrom(unit, around(unit, rank), need);
        // The switches above lose all nodes that were added so far, also those of other leaves.
        order.shrink(unit, wantedBefore - need.wantedNodes());
      }
    }
    while (!need.isDone()) {
      int leaf = order.takeNext(need);
      if (leaf < 0) {
        return;
      }
      takeFrom(leaf, around(leaf, rank), need);
    }
  }

  /** The part of {@code rank} from the leaf's first node to its last. A wide job needs many. */
  private List<NodeRange> around(int leaf, List<NodeRange> rank) {
    return rank.subList(
        NodeRange.placeOf(units.firstOf(leaf), rank), NodeRange.placeOf(units.endOf(leaf), rank));
  }

  private String noFabric(UnitRoom room) {
    int largest = Ints.indexOf(room.nodes, Ints.max(room.nodes));
    return "a job must lie under one switch, and none has enough free for it"
        + (room.nodes[largest] == 0
            ? ""
            : ": the most nodes are " + room.nodes[largest] + ", under " + units.name(largest));
  }

  private String tooManyLeaves(List<String> leaves) {
    TopologyRequest asked = demand.request().topology();
    return "its best layout now lies on the switches "
        + HostList.compress(leaves)
        + ", and --switches="
        + asked.switches()
        + " makes it wait up to "
        + SlurmTime.padded(asked.switchWait())
        + " for one on fewer";
  }
}
