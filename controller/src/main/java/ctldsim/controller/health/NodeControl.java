package ctldsim.controller.health;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.DynamicNodeLine;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.NodeConfBuilder;
import ctldsim.common.error.InputException;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.gres.GresSpec;
import ctldsim.common.kernel.Clock;
import ctldsim.common.message.PowerProgram;
import ctldsim.common.process.User;
import ctldsim.controller.core.PeriodicTask;
import ctldsim.controller.core.Timers;
import ctldsim.controller.gres.GresKnowledge;
import ctldsim.controller.lifecycle.JobCheck;
import ctldsim.controller.lifecycle.JobFate;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeNames;
import ctldsim.controller.power.PoweredNodeLimit;
import ctldsim.controller.state.Context;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.node.NodeCause;
import ctldsim.protocol.node.NodeNotes;
import ctldsim.protocol.node.NodeOrder;
import ctldsim.protocol.node.NodeReason;
import ctldsim.protocol.node.NodeStatus;
import ctldsim.protocol.node.UpdateNodes;
import ctldsim.protocol.node.UpdateNodesBuilder;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An administrator's updates of nodes. */
public final class NodeControl {
  private static final SlurmError INVALID_TRANSITION =
      new SlurmError("Invalid node state transition");
  private static final SlurmError FEATURES_NOT_SUBSET =
      new SlurmError("Active features not subset of available features");
  private static final SlurmError TOO_MANY_UP = new SlurmError("Max powered up nodes reached");

  private final Context context;
  private final GresKnowledge gres;
  private final JobFate fate;
  private final Pings pings;
  private final NodeOrders orders;
  private final Timers.Alarm resumeAlarm;

  public NodeControl(Context context, JobFate fate, Pings pings, GresKnowledge gres) {
    this.context = context;
    this.gres = gres;
    this.fate = fate;
    this.pings = pings;
    this.orders = new NodeOrders(context, fate, pings);
    this.resumeAlarm = context.timers().alarm(PeriodicTask.RESUME_AFTER, this::resumeDueNodes);
    context.nodes().all().forEach(this::awaitResumeAfter);
  }

  public RebootRequests reboots() {
    return new RebootRequests(context, fate, pings);
  }

  /** A slurmd whose helper has failed sets its own node DOWN. */
  public void featuresFailed(Node node, List<String> features) {
    String reason = "Failed to set node feature(s): '" + String.join(",", features) + "'";
    update(
        User.ROOT,
        UpdateNodesBuilder.builder()
            .nodes(node.name())
            .order(NodeOrder.DOWN)
            .reason(reason)
            .build());
  }

  /** Updates each node that can take it, and then refuses if one could not. */
  public void update(User user, UpdateNodes update) {

    List<String> names = NodeNames.resolve(update.nodes(), context.nodes(), context.conf());
    Optional.ofNullable(update.order())
        .flatMap(NodeOrderRules::programFor)
        .ifPresent(program -> checkPowerOrder(program, update, names));
    NoteEdits edits = new NoteEdits(update, names.size());
    boolean refused = false;
    for (int place = 0; place < names.size(); place++) {
      Node node =
          context
              .nodes()
              .find(names.get(place))
              .orElseThrow(() -> new SlurmRefusal(SlurmError.INVALID_NODE_NAME));
      setNotes(node, edits.apply(node.notes(), place));
      setWeightAndFeatures(node, update);
      if (update.topology() != null) {
        context.topologies().move(node, update.topology());
        context
            .nodes()
            .change(node, node.status(), NodeCause.UPDATED, "Topology=" + update.topology());
      }
      if (update.gres() != null) {
        setGres(node, update.gres());
      }
      refused |= !setState(user, node, update);
    }
    context.passes().request();
    if (refused) {
      throw new SlurmRefusal(INVALID_TRANSITION);
    }
  }

  private void checkPowerOrder(PowerProgram program, UpdateNodes update, List<String> names) {
    if (program == PowerProgram.RESUME && !new PoweredNodeLimit(context).allows(names)) {
      throw new SlurmRefusal(TOO_MANY_UP);
    }
    NodeOrderRules.requireAction(program, update.action(), context.conf());
  }

  private void setNotes(Node node, NodeNotes notes) {
    if (!notes.equals(node.notes())) {
      context.nodes().setNotes(node, notes);
      context
          .nodes()
          .change(node, node.status(), NodeCause.UPDATED, "another address, instance or comment");
    }
  }

  private void setWeightAndFeatures(Node node, UpdateNodes update) {
    if (update.weight() == null && update.features() == null && update.activeFeatures() == null) {
      return;
    }
    ImmutableList<String> features = requireNonNullElse(update.features(), node.conf().features());
    ImmutableList<String> active =
        requireNonNullElse(update.activeFeatures(), node.activeFeatures());
    if (!features.containsAll(active)) {
      throw new SlurmRefusal(FEATURES_NOT_SUBSET);
    }
    if (context.conf().isSet(ConfKey.NODE_FEATURES_PLUGINS)) {
      // Only changeable features can be switched off.
      active = context.nodes().helpers().replacing(node.activeFeatures(), active);
    } else if (update.features() != null && update.activeFeatures() == null) {
      active = features;
    }
    NodeConf conf =
        NodeConfBuilder.builder(node.conf())
            .features(features)
            .weight(requireNonNullElse(update.weight(), node.conf().weight()))
            .build();
    context.nodes().describe(node, conf, active);
    context.nodes().change(node, node.status(), NodeCause.UPDATED, "another weight or features");
  }

  private void setGres(Node node, String value) {
    ImmutableList<GresSpec> specs;
    try {
      specs = DynamicNodeLine.parseGres(value, context.conf());
    } catch (InputException malformed) {
      throw new SlurmRefusal(SlurmError.INVALID_GRES);
    }
    gres.redeclare(node, specs);
    context.nodes().change(node, node.status(), NodeCause.UPDATED, "Gres=" + value);
  }

  /** Sets the reason and the state. Returns false if the node's state does not take the order. */
  private boolean setState(User user, Node node, UpdateNodes update) {
    NodeOrder order = update.order();
    String reason = update.reason();
    NodeStatus status = node.status();
    if (!Strings.isNullOrEmpty(reason)) {
      status = status.withReason(new NodeReason(reason, user, context.now()));
      context.log("update_node: node " + node.name() + " reason set to: " + reason);
    }
    if (order != null && NodeOrderRules.allows(order, node)) {
      planResume(node, order, update.resumeAfter());
      orders.carryOut(order, node, status, update.action());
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
  private void planResume(Node node, NodeOrder order, @Nullable Long delay) {
    if (delay != null) {
      context
          .nodes()
          .setResumeAfter(node, delay == SlurmTime.INFINITE ? Clock.UNSET : context.now() + delay);
      awaitResumeAfter(node);
    } else if (!NodeOrderRules.repeats(order, node.status())) {
      context.nodes().setResumeAfter(node, Clock.UNSET);
    }
  }

  private void awaitResumeAfter(Node node) {
    if (node.clocks().resumeAfter() != Clock.UNSET) {
      resumeAlarm.setOnGrid(node.clocks().resumeAfter() + 1, JobCheck.PERIOD);
    }
  }

  private void resumeDueNodes() {
    for (Node node : context.nodes().all()) {
      if (node.clocks().resumeAfter() != Clock.UNSET
          && node.clocks().resumeAfter() < context.now()) {
        context.nodes().setResumeAfter(node, Clock.UNSET);
        if (NodeOrderRules.allows(NodeOrder.RESUME, node)) {
          orders.carryOut(NodeOrder.RESUME, node, node.status(), null);
        }
      }
      awaitResumeAfter(node);
    }
  }
}
