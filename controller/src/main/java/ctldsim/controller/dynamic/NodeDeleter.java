package ctldsim.controller.dynamic;

import com.google.common.collect.ImmutableList;
import ctldsim.common.hostlist.HostList;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeNames;
import ctldsim.controller.state.Context;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.node.NodeFlag;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Carries out {@code scontrol delete NodeName=...}. It leaves the machines alone. */
public final class NodeDeleter {
  /**
   * Slurm joins the numbers of a list's errors bit by bit, which for a static and an unknown node
   * gives this (scenario create-reads-a-nodename-line).
   */
  private static final SlurmError STATIC_AND_UNKNOWN =
      new SlurmError(
          "AuthType change requires restart of all Slurm daemons and commands to take effect");

  private final Context context;

  public NodeDeleter(Context context) {
    this.context = context;
  }

  /** Deletes each node that can go, and then refuses if one could not. */
  public void delete(String hostList) {
    DynamicRules.requireConsTres(context.conf(), "deletion");
    List<String> names = NodeNames.resolve(hostList, context.nodes(), context.conf());
    if (names.isEmpty()) {
      throw new SlurmRefusal(SlurmError.INVALID_NODE_NAME);
    }
    List<Node> going = new ArrayList<>();
    Map<String, SlurmError> refused = new LinkedHashMap<>();
    for (String name : ImmutableList.sortedCopyOf(HostList.ORDER, names)) {
      Node node = context.nodes().find(name).orElse(null);
      if (node == null) {
        refused.put(name, SlurmError.INVALID_NODE_NAME);
      } else {
        obstacleTo(node).ifPresentOrElse(error -> refused.put(name, error), () -> going.add(node));
      }
    }
    if (!going.isEmpty()) {
      context.nodes().remove(going);
    }
    if (!refused.isEmpty()) {
      throw new SlurmRefusal(
          joined(refused.values()),
          "failed to delete nodes " + HostList.compress(List.copyOf(refused.keySet())));
    }
  }

  static Optional<SlurmError> obstacleTo(Node node) {
    if (!node.has(NodeFlag.DYNAMIC_NORM)) {
      return Optional.of(DynamicRules.INVALID_STATE);
    }
    return node.hasJobs() || node.isCompleting() || node.has(NodeFlag.RESERVED)
        ? Optional.of(SlurmError.NODES_BUSY)
        : Optional.empty();
  }

  private static SlurmError joined(Collection<SlurmError> errors) {
    boolean unknown = errors.contains(SlurmError.INVALID_NODE_NAME);
    if (errors.contains(DynamicRules.INVALID_STATE)) {
      return unknown ? STATIC_AND_UNKNOWN : DynamicRules.INVALID_STATE;
    }
    return unknown ? SlurmError.INVALID_NODE_NAME : SlurmError.NODES_BUSY;
  }
}
