package ctldsim.controller.boot;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.HelpersConf;
import ctldsim.common.conf.PowerAction;
import ctldsim.common.message.ControllerMessage;
import ctldsim.common.message.PowerProgram;
import ctldsim.controller.job.Job;
import ctldsim.controller.node.Node;
import ctldsim.controller.state.Context;
import ctldsim.protocol.node.NodeCause;
import ctldsim.protocol.node.NodeFlag;
import ctldsim.protocol.node.NodeStatus;
import java.util.List;
import java.util.Optional;

/** Reboots the nodes of a job that starts, if it asks for that or needs other features of them. */
public final class JobReboots {
  private JobReboots() {}

  /** Cloud nodes are left to the power scan (scenario job-reboot-skips-cloud-nodes). */
  public static void issue(Context context, Job job, List<String> names) {
    HelpersConf helpers = context.conf().helpers();
    List<Node> nodes = names.stream().map(context.nodes()::get).toList();
    FeatureChange change = FeatureChange.of(job.request().resources(), nodes, helpers);
    for (Node node : change.nodes()) {
      context.nodes().activate(node, helpers.replacing(node.activeFeatures(), change.features()));
    }
    List<Node> rebooted = job.request().reboots() ? nodes : change.nodes();
    if (rebooted.isEmpty() || nodes.stream().anyMatch(node -> node.has(NodeFlag.CLOUD))) {
      return;
    }
    boolean isReal = change.features().isEmpty() || helpers.needsReboot(change.features());
    for (Node node : rebooted) {
      NodeStatus next =
          node.status()
              .without(NodeFlag.POWERED_DOWN)
              .with(NodeFlag.POWERING_UP, NodeFlag.NOT_RESPONDING);
      context.nodes().setPowerCall(node, context.now());
      context
          .nodes()
          .withdraw(
              node,
              isReal ? next.with(NodeFlag.REBOOT_ISSUED) : next,
              NodeCause.REBOOTED_FOR_JOB,
              "job " + job.id());
    }
    call(context, rebooted.stream().map(Node::name).collect(toImmutableList()), change.features());
  }

  private static void call(
      Context context, ImmutableList<String> nodes, ImmutableList<String> features) {
    Optional<PowerAction> action = context.conf().program(ConfKey.REBOOT_PROGRAM);
    if (action.isPresent()) {
      context
          .toNodes()
          .accept(
              new ControllerMessage.CallProgram(
                  PowerProgram.REBOOT, nodes, action.get(), features));
    } else {
      context.log("error: power_save: reboot requested but RebootProgram is not configured");
    }
  }
}
