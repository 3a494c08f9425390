package ctldsim.controller.rpc;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ImmutableList;
import ctldsim.common.process.User;
import ctldsim.controller.node.Node;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.state.Context;
import ctldsim.protocol.partition.ListPartitions;
import ctldsim.protocol.partition.PartitionView;
import java.util.List;

/** Answers the requests about partitions. */
final class PartitionHandler {
  private final Context context;
  private final TresTotals tres;

  PartitionHandler(ControllerParts parts) {
    this.context = parts.context();
    this.tres = new TresTotals(parts.tresCatalog());
  }

  void addTo(RequestTable table) {
    table.on(ListPartitions.class, this::list);
  }

  private ImmutableList<PartitionView> list(User caller, ListPartitions request) {
    return context.partitions().all().stream()
        .filter(
            partition -> request.withHidden() || caller.isRoot() || partition.isListedFor(caller))
        .map(this::view)
        .collect(toImmutableList());
  }

  private PartitionView view(Partition partition) {
    List<Node> nodes = partition.nodes().stream().mapToObj(context.nodes()::get).toList();
    return new PartitionView(
        partition.conf(),
        nodes.stream().map(Node::name).collect(toImmutableList()),
        tres.configured(partition, nodes),
        requireNonNullElse(partition.conf().preemptMode(), context.conf().preemptMode()));
  }
}
