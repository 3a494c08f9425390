package ctldsim.controller.select;

import ctldsim.controller.topology.UnitIndex;
import java.util.List;

/** Where each unit's nodes lie in a list, so that a wide job need not read it all for each leaf. */
final class UnitSpans {
  private final List<NodeRange> ranges;
  private final int[] starts;
  private final int[] ends;
  private final int[] nodes;

  UnitSpans(UnitIndex units, List<NodeRange> ranges) {
    this.ranges = ranges;
    this.starts = new int[units.size()];
    this.ends = new int[units.size()];
    this.nodes = new int[units.size()];
    for (int place = 0; place < ranges.size(); place++) {
      NodeRange range = ranges.get(place);
      for (int unit : units.unitsOf(range.first())) {
        if (ends[unit] == 0) {
          starts[unit] = place;
        }
        ends[unit] = place + 1;
        nodes[unit] += range.count();
      }
    }
  }

  int nodesOf(int unit) {
    return nodes[unit];
  }

  /** From the unit's first nodes to its last. Those of other units may lie between them. */
  List<NodeRange> of(int unit) {
    return ranges.subList(starts[unit], ends[unit]);
  }
}
