package ctldsim.runner.check;

import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.Remark;
import ctldsim.runner.scenario.Condition;
import ctldsim.runner.scenario.ExpectedResult;
import java.util.List;
import java.util.stream.Stream;

/** A node's {@code CPUs=} contradicts its sockets, cores and threads. */
final class CpusReset {
  private CpusReset() {}

  static Stream<Finding> findIn(CheckedSite site) {
    return site.remarks(Remark.Kind.CPUS_RESET).map(remark -> finding(site, remark));
  }

  private static Finding finding(CheckedSite site, Remark remark) {
    List<NodeConf> nodes = site.declaredAt(remark.location());
    NodeConf node = nodes.get(0);
    return new Finding(
        "cpus-reset",
        Finding.Severity.WARNING,
        remark.location(),
        remark.subject()
            + " does not fit Sockets="
            + node.sockets()
            + " CoresPerSocket="
            + node.coresPerSocket()
            + " ThreadsPerCore="
            + node.threadsPerCore()
            + ", so Slurm resets "
            + CheckedSite.names(nodes)
            + " to CPUs="
            + node.cpus()
            + ".",
        "Copy the line that slurmd -C prints on the node, or give CPUs alone",
        () -> Stream.of(proof(site, remark, node)));
  }

  private static Proof proof(CheckedSite site, Remark remark, NodeConf node) {
    return new Proof(site, node.name() + " has CPUs=" + node.cpus() + ", not " + remark.subject())
        .expect(Condition.logHas(remark.subject() + " match no Sockets"))
        .run("scontrol --future show node " + Proof.word(node.name()))
        .giving(ExpectedResult.containing("CPUTot=" + node.cpus() + " "));
  }
}
