package ctldsim.protocol.node;

import com.google.common.collect.ImmutableList;

/**
 * Why a node's status changed, with the sentence for people and the lines for Slurm's log. In both,
 * {@code {node}} is the node and {@code {subject}} the event's subject.
 */
public enum NodeCause {
  RESTORED("is taken from the snapshot, as {subject}"),
  REGISTERED("registers"),
  RESPONDED("answers", "Node {node} now responding"),
  RETURNED_TO_SERVICE(
      "returns to service, by ReturnToService={subject}", "node {node} returned to service"),
  INVALID_REGISTRATION(
      "makes an invalid registration: {subject}",
      "error: Setting node {node} state to INVAL with reason:{subject}"),
  BINDING_FAILED("is drained: {subject}", "error: {subject}"),
  REBOOTED_UNASKED(
      "has rebooted, which nobody asked for",
      "validate_node_specs: Node {node} unexpectedly rebooted"),
  MISSED_PING("does not answer"),
  SLURMD_TIMEOUT("has not answered for SlurmdTimeout={subject}"),
  RESUME_CALLED("is passed to ResumeProgram"),
  RESUME_TIMEOUT(
      "has not registered within ResumeTimeout={subject}",
      "node {node} not resumed by ResumeTimeout({subject}), setting DOWN and POWERED_DOWN"),
  SUSPEND_CALLED("is passed to SuspendProgram, {subject}"),
  POWERED_DOWN("counts as off, after SuspendTimeout={subject}"),
  REBOOT_REQUESTED("is to be rebooted {subject}"),
  REBOOT_ISSUED("is passed to RebootProgram"),
  REBOOTED_FOR_JOB("is rebooted for {subject}"),
  REBOOT_COMPLETE("is back from its reboot", "node {node} returned to service"),
  REBOOT_TIMEOUT("is not back from its reboot within ResumeTimeout={subject}"),
  POWER_DOWN_ON_IDLE("is to power down after its jobs, by PowerDownOnIdle"),
  PROLOG_FAILED(
      "is drained, because its Prolog failed",
      "error: validate_node_specs: Prolog or job env setup failure on node {node}, draining the node",
      "drain_nodes: node {node} state set to DRAIN"),
  EPILOG_FAILED(
      "is drained, because its Epilog failed", "drain_nodes: node {node} state set to DRAIN"),
  KILL_FAILED(
      "is drained, because a process has outlived SIGKILL by UnkillableStepTimeout",
      "update_node: node {node} state set to DRAINING"),
  TAKEN_BY_JOB("loses its old reason, because a job is given it"),
  RESERVATION("enters or leaves a reservation"),
  CLAIMED("is taken by the machine {subject}, under slurmd -F"),
  REMOVED("is taken out of service, to be deleted"),
  UPDATED("is updated: {subject}");

  private final String sentence;
  private final ImmutableList<String> logLines;

  NodeCause(String sentence, String... logLines) {
    this.sentence = sentence;
    this.logLines = ImmutableList.copyOf(logLines);
  }

  String sentence() {
    return sentence;
  }

  ImmutableList<String> logLines() {
    return logLines;
  }
}
