package ctldsim.controller.rpc;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.process.User;
import ctldsim.controller.admin.PartitionChanges;
import ctldsim.controller.node.Node;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.slurmdbd.Privileges;
import ctldsim.controller.state.Context;
import ctldsim.protocol.ListTopologies;
import ctldsim.protocol.partition.CreatePartition;
import ctldsim.protocol.partition.DeletePartition;
import ctldsim.protocol.partition.ListPartitions;
import ctldsim.protocol.partition.PartitionView;
import ctldsim.protocol.partition.UpdatePartition;
import java.util.List;
import java.util.Objects;

/** Answers the requests about partitions. */
final class PartitionHandler {
  private final Context context;
  private final TresTotals tres;
  private final PartitionChanges changes;
  private final Privileges privileges;
  private final PrivateData privateData;

  PartitionHandler(ControllerParts parts) {
    this.privateData = new PrivateData(parts);
    this.context = parts.context();
    this.tres = new TresTotals(parts.tresCatalog());
    this.changes = new PartitionChanges(context, parts.database());
    this.privileges = parts.privileges();
  }

  void addTo(RequestTable table) {
    table.on(ListPartitions.class, this::list);
    table.on(ListTopologies.class, (caller, request) -> context.topologies().current());
    table.on(
        CreatePartition.class, AdminAccess.onlyFor(privileges::isAdministrator, changes::create));
    table.on(
        UpdatePartition.class, AdminAccess.onlyFor(privileges::isAdministrator, changes::update));
    table.on(
        DeletePartition.class, AdminAccess.onlyFor(privileges::isAdministrator, changes::delete));
  }

  private ImmutableList<PartitionView> list(User caller, ListPartitions request) {
    privateData.requireOpen(ConfWord.PRIVATE_PARTITIONS, caller);
    boolean seesAll = request.withHidden() || privileges.isOperator(caller);
    return context.partitions().all().stream()
        .filter(partition -> seesAll || partition.isListedFor(caller))
        .map(this::view)
        .collect(toImmutableList());
  }

  private PartitionView view(Partition partition) {
    List<Node> nodes = partition.nodes().stream().mapToObj(context.nodes()::get).toList();
    return new PartitionView(
        partition.conf(),
        nodes.stream().map(Node::name).collect(toImmutableList()),
        nodes.stream().mapToLong(node -> node.conf().cpus()).sum(),
        tres.configured(partition, nodes),
        Objects.toString(
            partition.conf().preemptMode(),
            context.conf().text(ConfKey.PREEMPT_MODE).orElseThrow()));
  }
}
