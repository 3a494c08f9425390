package ctldsim.controller.rpc;

import static com.google.common.collect.ImmutableList.toImmutableList;

import ctldsim.common.hostlist.Ranges;
import ctldsim.controller.gres.GresText;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeShape;
import ctldsim.controller.node.RestrictedCores;
import ctldsim.controller.node.ShownStatus;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.state.Context;
import ctldsim.protocol.node.NodeFlag;
import ctldsim.protocol.node.NodeStatus;
import ctldsim.protocol.node.NodeView;
import ctldsim.protocol.node.NodeViewBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Derives what clients are told of a node. */
final class NodeViews {
  private final ControllerParts parts;
  private final Context context;
  private final TresTotals tres;

  NodeViews(ControllerParts parts) {
    this.parts = parts;
    this.context = parts.context();
    this.tres = new TresTotals(parts.tresCatalog());
  }

  NodeView of(Node node) {
    context.passes().showPlans();
    List<Partition> partitions = context.partitions().containing(node);
    NodeShape shape = node.shape();
    boolean hasGres = !shape.gres().isEmpty();
    NodeStatus status = ShownStatus.of(node, context.nodes());
    return NodeViewBuilder.builder()
        .conf(node.conf())
        .status(context.exclusiveUnits().isBlocked(node) ? status.with(NodeFlag.BLOCKED) : status)
        .nextState(node.nextState())
        .notes(node.notes())
        .slurmd(slurmd(node))
        .activeFeatures(node.activeFeatures())
        .partitions(partitions.stream().map(Partition::name).collect(toImmutableList()))
        .effectiveCpus(shape.cpus())
        .allocatedCpus(node.allocatedCpus())
        .allocatedMemory(node.usage().memory())
        .gres(hasGres ? GresText.declared(shape.gres(), shape.coresPerSocket()) : "")
        .gresUsed(hasGres ? parts.holdingText().usedOn(node) : "")
        .configuredTres(tres.configured(node, partitions))
        .allocatedTres(tres.allocated(node, partitions))
        .owner(node.usage().owner().orElse(null))
        .mcsLabel(node.usage().mcsLabel())
        .restrictedCores(restrictedCores(shape))
        .jobs(node.tenants().stream().map(tenant -> tenant.job().id()).collect(toImmutableList()))
        .reservation(parts.reservations().nodes().activeOn(node).orElse(null))
        .lastBusy(node.clocks().lastBusy())
        .resumeAfter(node.clocks().resumeAfter())
        .suspendTime(parts.power().suspendTime(node))
        .build();
  }

  private static @Nullable String restrictedCores(NodeShape shape) {
    RestrictedCores restricted = shape.restricted();
    return restricted == null || restricted.fault() != null
        ? null
        : Ranges.format(restricted.all());
  }

  private NodeView.@Nullable SlurmdReport slurmd(Node node) {
    return node.registration()
        .map(
            report ->
                new NodeView.SlurmdReport(
                    report.hardware().arch(),
                    context.version().release(),
                    report.hardware().memory(),
                    report.boot().time(),
                    report.slurmdStart()))
        .orElse(null);
  }
}
