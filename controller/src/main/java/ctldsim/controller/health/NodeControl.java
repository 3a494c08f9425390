package ctldsim.controller.health;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.NodeConfBuilder;
import ctldsim.common.kernel.Clock;
import ctldsim.common.process.User;
import ctldsim.controller.core.PeriodicTask;
import ctldsim.controller.core.Timers;
import ctldsim.controller.lifecycle.JobCheck;
import ctldsim.controller.lifecycle.JobFate;
import ctldsim.controller.node.Node;
import ctldsim.controller.state.Context;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.node.NodeCause;
import ctldsim.protocol.node.NodeReason;
import ctldsim.protocol.node.NodeStatus;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;

/** An administrator's updates of nodes. */
public final class NodeControl {
  private static final SlurmError INVALID_TRANSITION =
      new SlurmError("Invalid node state transition");
  private static final SlurmError FEATURES_NOT_SUBSET =
      new SlurmError("Active features not subset of available features");
  private static final SlurmError NO_PROGRAM = new SlurmError("Invalid power action");

  private final Context context;
  private final NodeOrders orders;
  private final Timers.Alarm resumeAlarm;

  public NodeControl(Context context, JobFate fate, Pings pings) {
    this.context = context;
    this.orders = new NodeOrders(context, fate, pings);
    this.resumeAlarm = context.timers().alarm(PeriodicTask.RESUME_AFTER, this::resumeDueNodes);
    context.nodes().all().forEach(this::awaitResumeAfter);
  }

  /** Updates each node that can take it, and then refuses if one could not. */
  public void update(User user, List<String> names, NodeUpdate update) {
    if (!user.isRoot()) {
      throw new SlurmRefusal(SlurmError.INVALID_USER);
    }
    NodeOrder order = update.order();
    if (order != null && order.program().filter(key -> !context.conf().isSet(key)).isPresent()) {
      throw new SlurmRefusal(NO_PROGRAM);
    }
    boolean refused = false;
    for (String name : names) {
      Node node =
          context
              .nodes()
              .find(name)
              .orElseThrow(() -> new SlurmRefusal(SlurmError.INVALID_NODE_NAME));
      describe(node, update);
      refused |= !order(user, node, update);
    }
    context.passes().request();
    if (refused) {
      throw new SlurmRefusal(INVALID_TRANSITION);
    }
  }

  private void describe(Node node, NodeUpdate update) {
    if (update.weight().isEmpty()
        && update.features() == null
        && update.activeFeatures() == null
        && update.comment() == null) {
      return;
    }
    ImmutableList<String> features =
        Objects.requireNonNullElse(update.features(), node.conf().features());
    ImmutableList<String> active =
        Objects.requireNonNullElse(update.activeFeatures(), node.activeFeatures());
    if (!features.containsAll(active)) {
      throw new SlurmRefusal(FEATURES_NOT_SUBSET);
    }
    if (update.features() != null && update.activeFeatures() == null) {
      active = features;
    }
    NodeConf conf =
        NodeConfBuilder.builder(node.conf())
            .features(features)
            .weight(update.weight().orElse(node.conf().weight()))
            .build();
    String comment =
        update.comment() == null
            ? node.comment().orElse(null)
            : Strings.emptyToNull(update.comment());
    context.nodes().describe(node, conf, active, comment);
    context
        .nodes()
        .change(node, node.status(), NodeCause.UPDATED, "another weight, features or comment");
  }

  private boolean order(User user, Node node, NodeUpdate update) {
    NodeOrder order = update.order();
    String reason = update.reason();
    NodeStatus status = node.status();
    if (!Strings.isNullOrEmpty(reason)) {
      status = status.withReason(new NodeReason(reason, user, context.now()));
      context.log("update_node: node " + node.name() + " reason set to: " + reason);
    }
    if (order != null && order.suits(node)) {
      planResume(node, order, update.resumeAfter());
      orders.carryOut(order, node, status);
      return true;
    }
    if (!status.equals(node.status())) {
      context
          .nodes()
          .change(node, status.withoutStaleReason(), NodeCause.UPDATED, "Reason=" + reason);
    }
    if (order != null) {
      context.log(
          "Invalid node state transition requested for node "
              + node.name()
              + " from="
              + StateWord.of(node)
              + " to="
              + order);
    }
    return order == null;
  }

  /** Any change of state cancels an earlier ResumeAfter. */
  private void planResume(Node node, NodeOrder order, OptionalLong delay) {
    if (delay.isPresent()) {
      node.clocks().resumeAfter = context.now() + delay.getAsLong();
      awaitResumeAfter(node);
    } else if (!order.repeats(node.status())) {
      node.clocks().resumeAfter = Clock.UNSET;
    }
  }

  private void awaitResumeAfter(Node node) {
    if (node.clocks().resumeAfter != Clock.UNSET) {
      resumeAlarm.setOnGrid(node.clocks().resumeAfter + 1, JobCheck.PERIOD);
    }
  }

  private void resumeDueNodes() {
    for (Node node : context.nodes().all()) {
      if (node.clocks().resumeAfter != Clock.UNSET && node.clocks().resumeAfter < context.now()) {
        node.clocks().resumeAfter = Clock.UNSET;
        if (NodeOrder.RESUME.suits(node)) {
          orders.carryOut(NodeOrder.RESUME, node, node.status());
        }
      }
      awaitResumeAfter(node);
    }
  }
}
