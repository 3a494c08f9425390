package ctldsim.controller.node;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.HelpersConf;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.NodeConfBuilder;
import ctldsim.common.gres.GresSpec;
import ctldsim.common.message.NodeMessage;
import ctldsim.protocol.node.BaseState;
import ctldsim.protocol.node.NodeFlag;
import ctldsim.protocol.node.NodeNotes;
import ctldsim.protocol.node.NodeNotesBuilder;
import ctldsim.protocol.node.NodeStatus;
import org.jspecify.annotations.Nullable;

/**
 * What a restart keeps of one node. {@code gres} is dropped again for a cloud node.
 *
 * @param conf counts only for a dynamic node
 */
public record SavedNode(
    NodeConf conf,
    ImmutableList<String> activeFeatures,
    NodeStatus status,
    NodeClocks clocks,
    NodeMessage.@Nullable Registration registration,
    ImmutableList<NodeGres> gres,
    NodeNotes notes,
    PowerRequest powerRequest) {

  /** A weight that scontrol set is lost (scenario create-reads-a-nodename-line). */
  public static SavedNode of(Node node) {
    return new SavedNode(
        NodeConfBuilder.builder(node.conf).weight(node.declared.weight()).build(),
        node.activeFeatures,
        node.status,
        node.clocks(),
        node.registration().orElse(null),
        node.shape.gres(),
        node.notes,
        node.powerRequest);
  }

  public String name() {
    return conf.name();
  }

  public boolean hasGpuFiles() {
    return gres.stream().anyMatch(each -> each.name().equals(GresSpec.GPU) && each.knowsDevices());
  }

  /** Puts it back, if the table still has the node. */
  public void restoreInto(NodeTable table) {
    Node node = table.find(name()).orElse(null);
    if (node != null && status.has(NodeFlag.DYNAMIC_NORM) && node.conf.equals(conf)) {
      restoreAsItWas(table, node);
      table.describe(node, conf, activeFeatures);
      return;
    }
    if (node == null
        || (status.base() == BaseState.FUTURE && node.conf.state() != NodeConf.State.FUTURE)) {
      return;
    }
    table.restore(node, keptStatus(node.conf.state()).without(NodeFlag.DYNAMIC_NORM), clocks);
    node.setRegistration(registration);
    table.setPowerRequest(node, powerRequest);
    table.activate(node, keptFeatures(node, table.helpers()));
    node.notes = keptNotes(node);
    if (gres.stream().flatMap(each -> each.declared().stream()).toList().equals(node.conf.gres())) {
      table.setGres(node, gres);
    }
  }

  /** Puts it back into a controller that is taken never to have stopped. */
  public void restoreUnchanged(NodeTable table) {
    Node node = table.get(name());
    restoreAsItWas(table, node);
    node.inService = status.isAvailable();
    table.updateAvailability(node);
  }

  private void restoreAsItWas(NodeTable table, Node node) {
    table.restore(node, status, clocks);
    table.setRegistration(node, registration);
    table.setNotes(node, notes);
    table.setPowerRequest(node, powerRequest);
    table.setGres(node, gres);
  }

  /** A changeable feature stays active if slurm.conf lists it. Others wait for a registration. */
  private ImmutableList<String> keptFeatures(Node node, HelpersConf helpers) {
    return node.conf.features().stream()
        .filter(name -> !helpers.isChangeable(name) || activeFeatures.contains(name))
        .collect(toImmutableList());
  }

  /**
   * CpuBind goes back to slurm.conf's, and so does the address of a node whose machine is fixed.
   */
  private NodeNotes keptNotes(Node node) {
    NodeNotesBuilder kept = notes.toBuilder().cpuBind(node.conf.cpuBind());
    if (!node.has(NodeFlag.CLOUD) && !node.has(NodeFlag.DYNAMIC_FUTURE)) {
      kept.address(node.conf.address()).hostname(node.conf.hostname());
    }
    return kept.build();
  }

  /** A static node is UNKNOWN until it registers, even one that is off, and forgets requests. */
  private NodeStatus keptStatus(NodeConf.State declared) {
    if (declared == NodeConf.State.CLOUD) {
      return status.with(NodeFlag.CLOUD);
    }
    NodeStatus kept = status.without(NodeFlag.CLOUD);
    if (declared == NodeConf.State.FUTURE) {
      return kept;
    }
    return kept.without(
            NodeFlag.POWER_UP, NodeFlag.POWER_DOWN, NodeFlag.NOT_RESPONDING, NodeFlag.INVALID_REG)
        .withBase(status.isDown() ? BaseState.DOWN : BaseState.UNKNOWN);
  }
}
