package ctldsim.controller.select;

import ctldsim.protocol.job.ReasonCode;
import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;

/** What comes of one try of a {@link TopologyChooser}. */
sealed interface UnitChoice {
  /** The nodes, in the order of their choice. */
  record Made(List<Allotment> nodes) implements UnitChoice {}

  /**
   * No nodes.
   *
   * @param reason what a waiting job shows; BadConstraints if the request contradicts the topology
   * @param dropBeforeNextTry the nodes without which another try may succeed; empty if none can
   */
  record Failed(ReasonCode reason, Supplier<String> evidence, BitSet dropBeforeNextTry)
      implements UnitChoice {
    Failed(ReasonCode reason, Supplier<String> evidence) {
      this(reason, evidence, new BitSet(0));
    }
  }
}
