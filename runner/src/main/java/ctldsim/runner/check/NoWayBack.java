package ctldsim.runner.check;

import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.format.SlurmTime;
import java.util.List;
import java.util.stream.Stream;

/** Nothing returns a node to service after a failed boot. */
final class NoWayBack {
  private static final long RETURNS_ANY_NODE = 2;
  private static final long DAY = 86_400;

  private NoWayBack() {}

  static Stream<Finding> findIn(CheckedSite site) {
    long returnToService = site.conf().number(ConfKey.RETURN_TO_SERVICE);
    List<NodeConf> nodes =
        site.conf().nodes().stream()
            .filter(
                node ->
                    site.isBootedOnDemand(node) && site.resumeTimeout(node) != SlurmTime.INFINITE)
            .toList();
    if (nodes.isEmpty()
        || returnToService == RETURNS_ANY_NODE
        || site.conf().isSet(ConfKey.RESUME_FAIL_PROGRAM)) {
      return Stream.empty();
    }
    return Stream.of(
        new Finding(
            "no-way-back",
            Finding.Severity.WARNING,
            site.lineOf(ConfKey.RETURN_TO_SERVICE, ConfKey.RESUME_PROGRAM).orElseThrow(),
            "ReturnToService is "
                + returnToService
                + " and there is no ResumeFailProgram. When a boot of "
                + CheckedSite.names(nodes)
                + " fails, the node stays DOWN until somebody resumes it, so each failure shrinks the cluster.",
            "Set a ResumeFailProgram that runs scontrol update nodename=$1 state=resume, and ReturnToService=2 for boots that are only late",
            () -> site.targetsOn(nodes).map(target -> proof(site, target))));
  }

  private static Proof proof(CheckedSite site, CheckedSite.Target target) {
    NodeConf node = target.node();
    // A static machine that never boots would not be up at the start either.
    Proof proof =
        new Proof(site, "A day after one failed boot, " + node.name() + " is still DOWN")
            .booting(node, CheckedSite.isCloud(node) ? "never" : "365d");
    return ResumeTimeoutShort.missResume(site, proof, target)
        .advance(DAY)
        .expect(Proof.nodeHas(node, "DOWN"))
        .expect(proof.jobIs(1, "PENDING"));
  }
}
