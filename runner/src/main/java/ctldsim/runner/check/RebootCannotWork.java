package ctldsim.runner.check;

import com.google.common.collect.Streams;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.PartitionConf;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.format.Durations;
import ctldsim.runner.scenario.Condition;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reboots that have no program, no machine to run it, or too little time. */
final class RebootCannotWork {
  private static final String ID = "reboot-cannot-work";

  private final CheckedSite site;
  private final SlurmConf conf;

  private RebootCannotWork(CheckedSite site) {
    this.site = site;
    this.conf = site.conf();
  }

  static Stream<Finding> findIn(CheckedSite site) {
    RebootCannotWork rules = new RebootCannotWork(site);
    return Streams.concat(
        rules.featuresWithoutProgram(),
        rules.neitherPathNorAction(),
        rules.resumeOnNode(),
        rules.shortTimeout());
  }

  static boolean canReboot(SlurmConf conf) {
    return conf.isSet(ConfKey.REBOOT_PROGRAM) || !conf.powerActions().isEmpty();
  }

  private Stream<Finding> featuresWithoutProgram() {
    boolean needsReboot =
        conf.helpers().features().stream().anyMatch(feature -> !feature.rebootless());
    if (!needsReboot
        || conf.isSet(ConfKey.REBOOT_PROGRAM)
        || conf.nodes().stream().allMatch(CheckedSite::isCloud)) {
      return Stream.empty();
    }
    return error(
        ConfKey.NODE_FEATURES_PLUGINS,
        "helpers.conf has features that take a reboot, and there is no RebootProgram. A job that asks for one waits for ResumeTimeout, and its nodes go DOWN.",
        "Set RebootProgram, such as RebootProgram=/sbin/reboot");
  }

  private Stream<Finding> neitherPathNorAction() {
    return conf
        .text(ConfKey.REBOOT_PROGRAM)
        .filter(value -> !value.startsWith("/") && conf.powerAction(value).isEmpty())
        .stream()
        .flatMap(
            value ->
                error(
                    ConfKey.REBOOT_PROGRAM,
                    "RebootProgram="
                        + value
                        + " is neither an absolute path nor the name of a PowerAction, so no node is rebooted.",
                    "Write the program's whole path"));
  }

  private Stream<Finding> resumeOnNode() {
    return conf.program(ConfKey.RESUME_PROGRAM).filter(action -> !action.onController()).stream()
        .flatMap(
            action ->
                error(
                    ConfKey.RESUME_PROGRAM,
                    "ResumeProgram is the PowerAction "
                        + action.name()
                        + ", which has Location=slurmd. A machine that is off has no slurmd to run it.",
                    "Give the PowerAction Location=slurmctld"));
  }

  private Stream<Finding> error(ConfKey key, String message, String fix) {
    return Stream.of(
        new Finding(ID, Finding.Severity.ERROR, site.lineOf(key).orElseThrow(), message, fix));
  }

  /** Nodes that power saving boots are left to {@link ResumeTimeoutShort}. */
  private Stream<Finding> shortTimeout() {
    if (!conf.isSet(ConfKey.REBOOT_PROGRAM)) {
      return Stream.empty();
    }
    return site.nodesBy(
            node ->
                CheckedSite.isCloud(node) || site.isBootedOnDemand(node)
                    ? Optional.empty()
                    : Optional.of(site.resumeTimeout(node))
                        .filter(seconds -> seconds < ResumeTimeoutShort.QUICK_BOOT))
        .map(entry -> shortTimeout(entry.getKey(), entry.getValue()));
  }

  private Finding shortTimeout(long seconds, List<NodeConf> nodes) {
    return new Finding(
        ID,
        Finding.Severity.WARNING,
        site.decidingPartition(nodes.get(0), PartitionConf::resumeTimeout)
            .map(PartitionConf::location)
            .or(() -> site.lineOf(ConfKey.RESUME_TIMEOUT, ConfKey.REBOOT_PROGRAM))
            .orElseThrow(),
        "A reboot of "
            + CheckedSite.names(nodes)
            + " must be over within ResumeTimeout, which is "
            + seconds
            + " seconds. A slower node is set DOWN with \"reboot timed out\".",
        ResumeTimeoutShort.FIX,
        () -> nodes.stream().filter(site::runsJobs).map(this::timesOut));
  }

  private Proof timesOut(NodeConf node) {
    String boot = Durations.format(ResumeTimeoutShort.QUICK_BOOT + 60);
    return new Proof(site, "A reboot of " + boot + " takes " + node.name() + " DOWN")
        .booting(node, boot)
        .run("scontrol reboot " + Proof.word(node.name()))
        .await(
            Condition.nodeHas(
                node.name(), "reboot requested : reboot issued : reboot timed out", "DOWN"));
  }
}
