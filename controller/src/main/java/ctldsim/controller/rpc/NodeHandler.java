package ctldsim.controller.rpc;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.process.User;
import ctldsim.controller.dynamic.NodeCreator;
import ctldsim.controller.dynamic.NodeDeleter;
import ctldsim.controller.health.NodeControl;
import ctldsim.controller.node.Node;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.slurmdbd.Privileges;
import ctldsim.controller.state.Context;
import ctldsim.protocol.Done;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.node.BaseState;
import ctldsim.protocol.node.CreateNodes;
import ctldsim.protocol.node.DeleteNodes;
import ctldsim.protocol.node.ListNodes;
import ctldsim.protocol.node.NodeView;
import ctldsim.protocol.node.RebootNodes;
import ctldsim.protocol.node.UpdateNodes;
import java.util.List;
import java.util.stream.Stream;

/** Answers the requests about nodes. */
final class NodeHandler {
  private static final SlurmError NOT_PERMITTED = new SlurmError("Permission denied");

  private final Context context;
  private final NodeViews views;
  private final NodeControl control;
  private final NodeCreator creator;
  private final NodeDeleter deleter;
  private final Privileges privileges;
  private final PrivateData privateData;

  NodeHandler(ControllerParts parts) {
    this.privateData = new PrivateData(parts);
    this.context = parts.context();
    this.views = new NodeViews(parts);
    this.control = parts.nodeControl();
    this.creator = parts.nodeCreator();
    this.deleter = new NodeDeleter(context);
    this.privileges = parts.privileges();
  }

  void addTo(RequestTable table) {
    table.on(ListNodes.class, this::list);
    table.on(
        UpdateNodes.class,
        (caller, request) -> asAdministrator(caller, () -> control.update(caller, request)));
    table.on(RebootNodes.class, this::reboot);
    table.on(
        CreateNodes.class,
        (caller, request) -> asAdministrator(caller, () -> creator.create(request.line())));
    table.on(
        DeleteNodes.class,
        (caller, request) -> asAdministrator(caller, () -> deleter.delete(request.nodes())));
  }

  private ImmutableList<String> reboot(User caller, RebootNodes request) {
    if (!privileges.isAdministrator(caller)) {
      throw new SlurmRefusal(NOT_PERMITTED);
    }
    return control.reboots().request(caller, request);
  }

  private Done asAdministrator(User caller, Runnable change) {
    AdminAccess.require(privileges.isAdministrator(caller));
    change.run();
    return Done.DONE;
  }

  private ImmutableList<NodeView> list(User caller, ListNodes request) {
    privateData.requireOpen(ConfWord.PRIVATE_NODES, caller);
    boolean seesAll = request.withHidden() || privileges.isOperator(caller);
    List<String> names = request.names();
    Stream<Node> nodes =
        names == null
            ? context.nodes().all().stream()
            : names.stream().flatMap(name -> context.nodes().find(name).stream());
    return nodes
        .filter(node -> request.withFuture() || node.status().base() != BaseState.FUTURE)
        .filter(node -> seesAll || isListedFor(caller, node))
        .map(views::of)
        .collect(toImmutableList());
  }

  /** A node is hidden only if it has partitions, and all of them are. */
  private boolean isListedFor(User caller, Node node) {
    List<Partition> partitions = context.partitions().containing(node);
    return partitions.isEmpty() || partitions.stream().anyMatch(each -> each.isListedFor(caller));
  }
}
