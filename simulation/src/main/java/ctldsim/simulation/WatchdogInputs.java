package ctldsim.simulation;

import ctldsim.common.journal.Entry;
import ctldsim.common.process.User;
import ctldsim.nodesim.Machines;
import ctldsim.nodesim.cloud.ReportedNode;
import ctldsim.protocol.Slurmctld;
import ctldsim.protocol.node.ListNodes;
import ctldsim.protocol.node.NodeChanged;
import ctldsim.protocol.node.NodeReason;
import java.util.List;
import java.util.Optional;

/** What a cloud's watchdog learns of the controller's nodes. */
final class WatchdogInputs {
  private WatchdogInputs() {}

  static void tellOfChange(Machines machines, Entry entry) {
    if (entry.event() instanceof NodeChanged change && !change.after().equals(change.before())) {
      machines.nodeChanged(change.node());
    }
  }

  /** What it gets from {@code scontrol show node}. */
  static Optional<ReportedNode> showNode(Slurmctld controller, String name) {
    return controller.handle(User.ROOT, ListNodes.named(List.of(name))).stream()
        .findFirst()
        .map(
            node -> {
              NodeReason reason = node.status().reason();
              return new ReportedNode(
                  node.status().words(),
                  reason == null ? "" : reason.text(),
                  node.jobs().stream().min(Long::compare).orElse(0L));
            });
  }
}
