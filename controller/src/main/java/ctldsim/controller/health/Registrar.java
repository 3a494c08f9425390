package ctldsim.controller.health;

import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.HelpersConf;
import ctldsim.common.conf.NodeConfBuilder;
import ctldsim.common.kernel.Clock;
import ctldsim.common.message.Boot;
import ctldsim.common.message.NodeMessage;
import ctldsim.common.message.ReportedFeatures;
import ctldsim.common.version.Behaviour;
import ctldsim.controller.gres.Binder;
import ctldsim.controller.gres.GresKnowledge;
import ctldsim.controller.job.Job;
import ctldsim.controller.lifecycle.JobFate;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.RestrictedCores;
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
import org.jspecify.annotations.Nullable;

/**
 * What the controller makes of a registration: validate it, then bind counts, then settle the jobs.
 */
public final class Registrar {
  private final Context context;
  private final PowerSettings power;
  private final GresKnowledge gres;
  private final JobFate fate;
  private final RegisteredJobsCheck jobsCheck;
  private final HardwareCheck hardware;
  private final ReturnToService returnToService;
  private final Binder binder;
  private final @Nullable HealthChecks healthChecks;

  public Registrar(
      Context context,
      PowerSettings power,
      GresKnowledge gres,
      JobFate fate,
      RegisteredJobsCheck jobsCheck,
      @Nullable HealthChecks healthChecks) {
    this.context = context;
    this.power = power;
    this.gres = gres;
    this.fate = fate;
    this.jobsCheck = jobsCheck;
    this.healthChecks = healthChecks;
    this.hardware = new HardwareCheck(context.conf());
    this.returnToService = new ReturnToService(context, fate);
    this.binder = new Binder(context);
  }

  public void register(Node node, NodeMessage.Registration report) {
    if (!isFromOldMachine(node, report.boot())) {
      takeIn(node, report);
      context.passes().request();
    }
  }

  /** A node that has just added itself starts no pass (scenario new-node-starts-no-pass). */
  public void takeIn(Node node, NodeMessage.Registration report) {
    NodeStatus before = node.status();
    Optional<Boot> lastBoot = node.registration().map(NodeMessage.Registration::boot);
    // A restart makes a static node UNKNOWN, so a reboot meanwhile goes unnoticed.
    boolean rebooted =
        !before.isInPowerCycle()
            && !before.has(NodeFlag.REBOOT_ISSUED)
            && before.base() != BaseState.UNKNOWN
            && lastBoot.filter(last -> !last.equals(report.boot())).isPresent();
    context.nodes().setRegistration(node, report);
    List<String> faults = new ArrayList<>();
    learnFeatures(node, report.features()).ifPresent(faults::add);
    faults.addAll(gres.register(node, report.gres()));
    if (node.conf().restrictedCoresPerGpu() > 0) {
      RestrictedCores.faultOf(node, context.conf()).ifPresent(faults::add);
    }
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
    jobsCheck.compare(node, report);
    if (before.has(NodeFlag.REBOOT_ISSUED) && node.has(NodeFlag.REBOOT_ISSUED)) {
      // An invalid registration ends the time-out, though not the wait.
      context.nodes().setPowerCall(node, Clock.UNSET);
    } else if (before.has(NodeFlag.REBOOT_ISSUED) && healthChecks != null) {
      healthChecks.rebooted(node);
    }
  }

  /** Returns the fault of a report that lacks a feature which the controller takes for active. */
  private Optional<String> learnFeatures(Node node, ReportedFeatures report) {
    if (report.available().isEmpty()) {
      return Optional.empty();
    }
    HelpersConf helpers = context.nodes().helpers();
    List<String> expected = node.activeFeatures().stream().filter(helpers::isChangeable).toList();
    boolean agrees = report.active().isEmpty() || report.active().containsAll(expected);
    ImmutableList<String> available = helpers.replacing(node.conf().features(), report.available());
    ImmutableList<String> active =
        helpers.replacing(node.activeFeatures(), agrees ? report.active() : List.of());
    if (!available.equals(node.conf().features()) || !active.equals(node.activeFeatures())) {
      context
          .nodes()
          .describe(node, NodeConfBuilder.builder(node.conf()).features(available).build(), active);
    }
    return agrees
        ? Optional.empty()
        : Optional.of(
            "Reported active features ("
                + String.join(",", report.active())
                + ") are not a superset of currently active changeable features ("
                + String.join(",", expected)
                + ")");
  }

  /**
   * Whether a registration is stale: its boot precedes the order to boot, or is being shut down.
   */
  private boolean isFromOldMachine(Node node, Boot boot) {
    long called = node.clocks().powerCall();
    return node.hasOutlived(boot)
        || ((node.has(NodeFlag.POWERING_UP) || node.has(NodeFlag.REBOOT_ISSUED))
            && boot.time() < called)
        || (node.has(NodeFlag.POWERING_DOWN) && boot.time() < called + power.suspendTimeout(node));
  }

  /** Clears the flags that say the machine is absent, whether its report is valid or not. */
  private void respond(Node node, boolean wasKnown) {
    NodeStatus before = node.status();
    context.nodes().setLastResponse(node, context.now());
    if (before.isInPowerCycle()) {
      context.nodes().setLastBusy(node, context.now());
    }
    NodeStatus up =
        before.without(
            NodeFlag.NOT_RESPONDING,
            NodeFlag.POWERING_UP,
            NodeFlag.POWERED_DOWN,
            NodeFlag.POWERING_DOWN);
    if (before.has(NodeFlag.POWERING_UP)) {
      up = up.without(NodeFlag.REBOOT_ISSUED);
    }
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
      context.nodes().setLastBusy(node, context.now());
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
            node,
            node.status().drained(context.ownReason(reason)),
            NodeCause.BINDING_FAILED,
            reason);
    fate.nodeFailed(node, /* resumeFailed= */ true);
  }

  /** Sets INVALID_REG. Jobs that waited for the boot are requeued or fail; running ones go on. */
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
            .withReason(text.isEmpty() ? null : context.ownReason(text));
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
