package ctldsim.controller.health;

import com.google.common.collect.ImmutableSet;
import ctldsim.common.kernel.Clock;
import ctldsim.controller.lifecycle.JobFate;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.PowerRequest;
import ctldsim.controller.state.Context;
import ctldsim.protocol.node.BaseState;
import ctldsim.protocol.node.NodeCause;
import ctldsim.protocol.node.NodeFlag;
import ctldsim.protocol.node.NodeOrder;
import ctldsim.protocol.node.NodeStatus;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What each {@link NodeOrder} does to a node and its jobs. */
final class NodeOrders {
  private final Context context;
  private final JobFate fate;
  private final Pings pings;

  NodeOrders(Context context, JobFate fate, Pings pings) {
    this.context = context;
    this.fate = fate;
    this.pings = pings;
  }

  /**
   * Carries out an order that the node's state allows.
   *
   * @param status the node's, with any new reason
   * @param action the PowerAction that was chosen for an order about power
   */
  void carryOut(NodeOrder order, Node node, NodeStatus status, @Nullable String action) {
    switch (order) {
      case RESUME -> resume(node, status);
      case IDLE ->
          returnToPool(node, status.withBase(BaseState.IDLE).without(NodeFlag.DRAIN), order);
      case UNDRAIN -> {
        returnToPool(node, status.without(NodeFlag.DRAIN).with(NodeFlag.NOT_RESPONDING), order);
        askToAnswer(node);
      }
      case DOWN -> {
        takeOut(node, status.withBase(BaseState.DOWN), order);
        if (ReturnToService.returnsWhenHeard(context.conf(), node.status())) {
          pings.suspect(node);
        }
      }
      case FUTURE -> makeFuture(node);
      case DRAIN -> drain(node, status.without(NodeFlag.FAIL).with(NodeFlag.DRAIN), order);
      case FAIL -> drain(node, status.without(NodeFlag.DRAIN).with(NodeFlag.FAIL), order);
      case NO_RESPOND -> {
        set(node, status.with(NodeFlag.NOT_RESPONDING), order);
        pings.suspect(node);
      }
      case POWER_UP -> powerUp(node, status, action);
      case POWER_UP_FORCE -> forcePowerUp(node, status, action);
      case POWER_DOWN, POWER_DOWN_ASAP, POWER_DOWN_FORCE ->
          powerDown(node, withoutReboot(node, status), order, action);
      case CANCEL_REBOOT -> cancelReboot(node, status);
      case ALLOCATED, MIXED, UNKNOWN ->
          throw new IllegalArgumentException("no node takes " + order);
    }
    if (NodeOrderRules.programFor(order).isEmpty()) {
      boolean drains = order == NodeOrder.DRAIN || order == NodeOrder.FAIL;
      String word = drains ? StateWord.of(node) : StateWord.ofBase(node);
      context.log("update_node: node " + node.name() + " state set to " + word);
    }
  }

  private void set(Node node, NodeStatus next, NodeOrder order) {
    context.nodes().change(node, next, NodeCause.UPDATED, "State=" + order);
  }

  private void resume(Node node, NodeStatus status) {
    NodeStatus next = status.without(NodeFlag.DRAIN, NodeFlag.FAIL).withoutReboot();
    if (status.has(NodeFlag.POWERING_DOWN)) {
      context.nodes().forgetInstance(node, /* andAddress= */ true);
      next = next.without(NodeFlag.POWERING_DOWN, NodeFlag.INVALID_REG).with(NodeFlag.POWERED_DOWN);
    }
    if (status.isDown() || status.base() == BaseState.FUTURE) {
      next = next.withBase(BaseState.IDLE).with(NodeFlag.NOT_RESPONDING);
    } else if (status.has(NodeFlag.DRAIN)) {
      next = next.with(NodeFlag.NOT_RESPONDING);
    }
    returnToPool(node, next, NodeOrder.RESUME);
    askToAnswer(node);
  }

  /** A node that is left idle also loses FAIL, and its SuspendTime starts afresh. */
  private void returnToPool(Node node, NodeStatus next, NodeOrder order) {
    if (next.base() == BaseState.IDLE && node.usage().isIdle()) {
      context
          .nodes()
          .setLastBusy(node, next.has(NodeFlag.POWERED_DOWN) ? Clock.UNSET : context.now());
      NodeStatus back = next.without(NodeFlag.FAIL).withoutStaleReason();
      context.nodes().readmit(node, back, NodeCause.UPDATED, "State=" + order);
    } else {
      set(node, next.withoutStaleReason(), order);
    }
  }

  /** Asks a node that returns to service to register, and starts its SlurmdTimeout afresh. */
  private void askToAnswer(Node node) {
    context.nodes().setLastResponse(node, context.now());
    pings.askForRegistration(List.of(node), /* reconfigure= */ false);
  }

  /**
   * This frees a node that {@code slurmd -F} took. A created node stays one until it is deleted.
   */
  private void makeFuture(Node node) {
    if (node.has(NodeFlag.DYNAMIC_FUTURE)) {
      context.nodes().forgetInstance(node, /* andAddress= */ true);
    }
    NodeStatus future = new NodeStatus(BaseState.FUTURE, ImmutableSet.of(), null);
    takeOut(
        node,
        node.has(NodeFlag.DYNAMIC_NORM) ? future.with(NodeFlag.DYNAMIC_NORM) : future,
        NodeOrder.FUTURE);
  }

  private void takeOut(Node node, NodeStatus next, NodeOrder order) {
    boolean wasBooting = node.status().awaitsBoot();
    set(node, next, order);
    fate.nodeFailed(node, wasBooting);
  }

  /** Running jobs finish, but jobs that wait for the node's boot do not go on waiting. */
  private void drain(Node node, NodeStatus next, NodeOrder order) {
    set(node, next, order);
    if (next.awaitsBoot() && !node.usage().isIdle()) {
      context.log(
          "update_node: DRAIN/FAIL request for node "
              + node.name()
              + " which is allocated and being powered up. Requeuing jobs");
      fate.nodeFailed(node);
    }
  }

  private void cancelReboot(Node node, NodeStatus status) {
    NodeStatus next = status.without(NodeFlag.REBOOT_REQUESTED);
    if (node.nextState().undrainsIfCancelled()) {
      next = next.without(NodeFlag.DRAIN).withReason(null);
    }
    context.nodes().setPowerRequest(node, PowerRequest.NONE);
    set(node, next.withoutStaleReason(), NodeOrder.CANCEL_REBOOT);
  }

  /** An order to power down calls off any reboot. */
  private NodeStatus withoutReboot(Node node, NodeStatus status) {
    if (!status.isMarkedForReboot()) {
      return status;
    }
    context.log("Canceling REBOOT on node " + node.name());
    NodeStatus next = status.withoutReboot().withReason(null);
    return status.has(NodeFlag.REBOOT_ISSUED) && status.isDown()
        ? next.withBase(BaseState.IDLE)
        : next;
  }

  private void powerUp(Node node, NodeStatus status, @Nullable String action) {
    if (status.awaitsBoot()) {
      context.nodes().setPowerRequest(node, PowerRequest.by(action));
      context.log(
          (status.has(NodeFlag.POWERED_DOWN)
                  ? "powering up node "
                  : "power up request repeating for node ")
              + node.name());
      set(node, status.with(NodeFlag.POWER_UP, NodeFlag.POWERED_DOWN), NodeOrder.POWER_UP);
    }
  }

  private void forcePowerUp(Node node, NodeStatus status, @Nullable String action) {
    context.nodes().setPowerRequest(node, PowerRequest.by(action));
    context.log("force power up request for node " + node.name());
    fate.nodeFailed(node);
    NodeStatus off = status.without(NodeFlag.POWERING_UP, NodeFlag.POWERING_DOWN);
    set(node, off.with(NodeFlag.POWER_UP, NodeFlag.POWERED_DOWN), NodeOrder.POWER_UP_FORCE);
  }

  private void powerDown(Node node, NodeStatus status, NodeOrder order, @Nullable String action) {
    if (status.has(NodeFlag.POWERING_DOWN)) {
      context.log(
          "ignoring power down request for node " + node.name() + ", already powering down");
      set(node, status, order);
      return;
    }
    context.nodes().setPowerRequest(node, PowerRequest.by(action));
    NodeStatus next = status.with(NodeFlag.POWER_DOWN);
    if (order == NodeOrder.POWER_DOWN_ASAP) {
      next = next.drained(context.ownReason("POWER_DOWN_ASAP"));
    } else if (order == NodeOrder.POWER_DOWN_FORCE) {
      fate.nodeFailed(node);
      next = next.without(NodeFlag.POWER_UP, NodeFlag.POWERING_UP);
    }
    context.log(
        (status.has(NodeFlag.POWERED_DOWN)
                ? "power down request repeating for node "
                : "powering down node ")
            + node.name());
    // Only a node that is DOWN does not finish its boot first.
    set(node, next.isDown() ? next.without(NodeFlag.POWERING_UP) : next, order);
    if (order == NodeOrder.POWER_DOWN_FORCE) {
      context.nodes().markForcedDown(node);
    }
  }
}
