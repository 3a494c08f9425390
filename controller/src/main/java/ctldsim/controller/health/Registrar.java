package ctldsim.controller.health;

import ctldsim.common.message.Boot;
import ctldsim.common.message.NodeMessage;
import ctldsim.common.process.User;
import ctldsim.common.version.Behaviour;
import ctldsim.controller.gres.Binder;
import ctldsim.controller.gres.GresKnowledge;
import ctldsim.controller.job.Job;
import ctldsim.controller.lifecycle.JobFate;
import ctldsim.controller.node.Node;
import ctldsim.controller.power.PowerSettings;
import ctldsim.controller.state.Context;
import ctldsim.protocol.node.BaseState;
import ctldsim.protocol.node.NodeCause;
import ctldsim.protocol.node.NodeFlag;
import ctldsim.protocol.node.NodeReason;
import ctldsim.protocol.node.NodeStatus;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What the controller makes of a registration: validate it, then bind counts, then settle the jobs.
 */
public final class Registrar {
  private final Context context;
  private final PowerSettings power;
  private final GresKnowledge gres;
  private final JobFate fate;
  private final RegisteredJobsCheck rollCall;
  private final HardwareCheck hardware;
  private final ReturnToService returnToService;
  private final Binder binder;

  public Registrar(
      Context context,
      PowerSettings power,
      GresKnowledge gres,
      JobFate fate,
      RegisteredJobsCheck rollCall) {
    this.context = context;
    this.power = power;
    this.gres = gres;
    this.fate = fate;
    this.rollCall = rollCall;
    this.hardware = new HardwareCheck(context.conf());
    this.returnToService = new ReturnToService(context, fate);
    this.binder = new Binder(context);
  }

  public void register(Node node, NodeMessage.Registration report) {
    if (isFromOldMachine(node, report.boot())) {
      return;
    }
    NodeStatus before = node.status();
    Optional<Boot> lastBoot = node.registration().map(NodeMessage.Registration::boot);
    // A restart makes a static node UNKNOWN, so a reboot meanwhile goes unnoticed.
    boolean rebooted =
        !before.isInPowerCycle()
            && before.base() != BaseState.UNKNOWN
            && lastBoot.filter(last -> !last.equals(report.boot())).isPresent();
    context.nodes().setRegistration(node, report);
    List<String> faults = new ArrayList<>(gres.register(node, report.gres()));
    faults.addAll(hardware.shortfalls(node, report.hardware()));
    respond(node, lastBoot.isPresent());
    if (faults.isEmpty()) {
      accept(node);
      returnToService.apply(node, rebooted);
      bind(node);
    } else {
      faults.remove(GresKnowledge.UNEXPLAINED);
      invalidate(node, String.join(", ", faults), before.awaitsBoot());
    }
    rollCall.take(node, report);
    context.passes().request();
  }

  /** Such a machine booted before the one that was asked for, or is the one being shut down. */
  private boolean isFromOldMachine(Node node, Boot boot) {
    long called = node.clocks().powerCall;
    return node.hasOutlived(boot)
        || (node.has(NodeFlag.POWERING_UP) && boot.time() < called)
        || (node.has(NodeFlag.POWERING_DOWN) && boot.time() < called + power.suspendTimeout(node));
  }

  /** What follows from the mere fact that the machine is there. */
  private void respond(Node node, boolean wasKnown) {
    NodeStatus before = node.status();
    node.clocks().lastResponse = context.now();
    if (before.isInPowerCycle()) {
      node.clocks().lastBusy = context.now();
    }
    NodeStatus up =
        before.without(
            NodeFlag.NOT_RESPONDING,
            NodeFlag.POWERING_UP,
            NodeFlag.POWERED_DOWN,
            NodeFlag.POWERING_DOWN);
    if (!up.equals(before)) {
      context
          .nodes()
          .change(
              node,
              before.has(NodeFlag.POWERED_DOWN) ? up.withReason(null) : up,
              NodeCause.RESPONDED);
    }
    // After a restart it has answered the request to register, whatever it now reports.
    if (wasKnown && before.base() == BaseState.UNKNOWN && !before.has(NodeFlag.INVALID_REG)) {
      accept(node);
    }
  }

  /** A good registration clears INVALID_REG, but not the drain that came with it. */
  private void accept(Node node) {
    NodeStatus next = node.status().without(NodeFlag.INVALID_REG);
    if (next.base() == BaseState.UNKNOWN || next.base() == BaseState.FUTURE) {
      node.clocks().lastBusy = context.now();
      next = next.withBase(BaseState.IDLE).withoutStaleReason();
    }
    if (!next.equals(node.status())) {
      context.nodes().change(node, next, NodeCause.REGISTERED);
    }
  }

  private void bind(Node node) {
    if (context.version().has(Behaviour.BINDS_GRES_IN_PLACE)) {
      binder.bindCountsOn(node).ifPresent(job -> failBinding(node, job));
    }
  }

  private void failBinding(Node node, Job job) {
    String reason = "could not bind GRES of " + job.status().logName() + " on node " + node.name();
    context
        .nodes()
        .change(
            node, node.status().drained(reason, context.now()), NodeCause.BINDING_FAILED, reason);
    fate.nodeFailed(node, /* resumeFailed= */ true);
  }

  /** Jobs that waited for the boot meet their fate. Those that were running go on. */
  private void invalidate(Node node, String text, boolean wasBooting) {
    NodeStatus before = node.status();
    NodeReason old = before.reason();
    if (before.has(NodeFlag.INVALID_REG) && text.equals(old == null ? "" : old.text())) {
      return;
    }
    boolean drains = !before.isDown() && !before.isDrained();
    NodeStatus next =
        (drains ? before.with(NodeFlag.DRAIN) : before)
            .with(NodeFlag.INVALID_REG)
            .withReason(text.isEmpty() ? null : new NodeReason(text, User.ROOT, context.now()));
    context
        .nodes()
        .change(node, next, NodeCause.INVALID_REGISTRATION, text.isEmpty() ? "(null)" : text);
    if (wasBooting) {
      fate.nodeFailed(node, context.version().has(Behaviour.INVALID_REGISTRATION_FAILS_RESUME));
    }
    if (drains) {
      context.log("drain_nodes: node " + node.name() + " state set to DRAIN");
    }
    context.log("error: _slurm_rpc_node_registration node=" + node.name() + ": Invalid argument");
  }
}
