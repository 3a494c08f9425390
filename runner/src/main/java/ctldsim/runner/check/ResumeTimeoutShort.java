package ctldsim.runner.check;

import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.PartitionConf;
import ctldsim.common.error.SourceLocation;
import ctldsim.common.format.Durations;
import ctldsim.runner.scenario.Condition;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A ResumeTimeout that an ordinary boot misses. */
final class ResumeTimeoutShort {
  /** Few machines go from off to a registered slurmd in less. */
  static final long QUICK_BOOT = 120;

  static final String FIX = "Set ResumeTimeout above the slowest boot, such as ResumeTimeout=600";

  /** A timeout, and the line that sets it. */
  private record Timeout(long seconds, SourceLocation line) {}

  private ResumeTimeoutShort() {}

  static Stream<Finding> findIn(CheckedSite site) {
    return site.nodesBy(node -> shortTimeout(site, node))
        .map(entry -> finding(site, entry.getKey(), entry.getValue()));
  }

  private static Optional<Timeout> shortTimeout(CheckedSite site, NodeConf node) {
    if (!site.isBootedOnDemand(node) || site.resumeTimeout(node) >= QUICK_BOOT) {
      return Optional.empty();
    }
    return site.decidingPartition(node, PartitionConf::resumeTimeout)
        .map(PartitionConf::location)
        .or(() -> site.lineOf(ConfKey.RESUME_TIMEOUT, ConfKey.RESUME_PROGRAM))
        .map(line -> new Timeout(site.resumeTimeout(node), line));
  }

  private static Finding finding(CheckedSite site, Timeout timeout, List<NodeConf> nodes) {
    return new Finding(
        "resume-timeout-short",
        Finding.Severity.WARNING,
        timeout.line(),
        "ResumeTimeout is "
            + timeout.seconds()
            + " seconds for "
            + CheckedSite.names(nodes)
            + ". A node that takes longer to boot is set DOWN, and its job is requeued or fails.",
        FIX,
        () -> site.targetsOn(nodes).map(target -> proof(site, target)));
  }

  private static Proof proof(CheckedSite site, CheckedSite.Target target) {
    NodeConf node = target.node();
    String boot = Durations.format(QUICK_BOOT + 60);
    Proof proof =
        new Proof(site, "A boot of " + boot + " takes " + node.name() + " DOWN")
            .booting(node, boot);
    return missResume(site, proof, target)
        .await(
            Condition.jobIs(
                proof.job(1), /* state= */ null, /* reason= */ null, /* restarts= */ 1));
  }

  /** A job boots the node, which does not register in time. */
  static Proof missResume(CheckedSite site, Proof proof, CheckedSite.Target target) {
    NodeConf node = target.node();
    return proof
        .powerDown(node)
        .submit(target, "--requeue")
        .await(Condition.nodeHas(node.name(), "ResumeTimeout reached", "DOWN"))
        .within(site.resumeTimeout(node));
  }
}
