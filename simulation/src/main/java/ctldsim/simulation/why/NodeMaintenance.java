package ctldsim.simulation.why;

import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.conf.SlurmConf;
import ctldsim.protocol.node.NextState;
import ctldsim.protocol.node.NodeFlag;
import ctldsim.protocol.node.NodeOrder;
import ctldsim.protocol.node.NodeStatus;
import ctldsim.protocol.node.NodeView;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What reboots, health checks and changeable features have in store for a node. */
final class NodeMaintenance {
  private final WhySources sources;
  private final NodeView node;

  NodeMaintenance(WhySources sources, NodeView node) {
    this.sources = sources;
    this.node = node;
  }

  List<String> sentences() {
    return Stream.of(reboot(), healthCheck(), inactiveFeatures())
        .flatMap(Optional::stream)
        .toList();
  }

  private Optional<String> reboot() {
    NodeStatus status = node.status();
    if (!status.isMarkedForReboot() || status.has(NodeFlag.POWERING_UP)) {
      return Optional.empty();
    }
    String when =
        status.has(NodeFlag.REBOOT_ISSUED)
            ? "Its reboot is over when its slurmd registers with a new boot time."
            : "It is to be passed to RebootProgram as soon as it has no job.";
    return Optional.of(when + " " + afterwards());
  }

  private String afterwards() {
    if (node.nextState().order() == NodeOrder.DOWN) {
      return "It then stays DOWN, by nextstate=DOWN.";
    }
    return returnsToService(node)
        ? "It then returns to service."
        : "It then stays drained, as it was before.";
  }

  private Optional<String> healthCheck() {
    SlurmConf conf = sources.conf();
    if (!conf.checksHealth()) {
      return Optional.empty();
    }
    String interval =
        conf.has(ConfWord.CHECK_START_ONLY) || conf.has(ConfWord.CHECK_REBOOT_ONLY)
            ? ""
            : " and " + sources.setting(ConfKey.HEALTH_CHECK_INTERVAL, " seconds");
    return Optional.of(
        "HealthCheckProgram runs on it by "
            + sources.setting(ConfKey.HEALTH_CHECK_NODE_STATE)
            + interval
            + ". Only the program's own scontrol changes the node.");
  }

  private Optional<String> inactiveFeatures() {
    List<String> inactive =
        node.conf().features().stream()
            .filter(sources.conf().helpers()::isChangeable)
            .filter(feature -> !node.activeFeatures().contains(feature))
            .toList();
    return inactive.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "A job can have it rebooted into " + Phrases.list(inactive) + ", by helpers.conf.");
  }

  /** Whether the reboot that the node is marked for leaves it neither DOWN nor drained. */
  static boolean returnsToService(NodeView node) {
    NextState next = node.nextState();
    return next.order() != NodeOrder.DOWN && (next.isSet() || !node.status().isDrained());
  }
}
