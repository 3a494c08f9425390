package ctldsim.controller.node;

import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.gres.GresSpec;
import ctldsim.common.message.NodeMessage;
import ctldsim.controller.gres.NodeGres;
import org.jspecify.annotations.Nullable;

/** What a restart keeps of one node. {@code gres} is dropped again for a cloud node. */
public record SavedNode(
    String name,
    NodeStatus status,
    NodeClocks clocks,
    NodeMessage.@Nullable Registration registration,
    ImmutableList<NodeGres> gres,
    @Nullable String comment) {

  public static SavedNode of(Node node) {
    return new SavedNode(
        node.name(),
        node.status,
        node.clocks.copy(),
        node.registration,
        node.shape.gres(),
        node.comment);
  }

  public boolean hasGpuFiles() {
    return gres.stream().anyMatch(each -> each.name().equals(GresSpec.GPU) && each.knowsDevices());
  }

  /** Puts it back, if slurm.conf still has the node. */
  public void restoreInto(NodeTable table, long now) {
    Node node = table.find(name).orElse(null);
    if (node == null
        || (status.base() == BaseState.FUTURE && node.conf.state() != NodeConf.State.FUTURE)) {
      return;
    }
    NodeStatus kept =
        node.has(NodeFlag.CLOUD) ? status.with(NodeFlag.CLOUD) : status.without(NodeFlag.CLOUD);
    table.restore(node, kept, clocks);
    node.clocks.lastResponse = now;
    node.registration = registration;
    node.comment = comment;
    if (gres.stream().flatMap(each -> each.declared().stream()).toList().equals(node.conf.gres())) {
      table.setGres(node, gres);
    }
  }
}
