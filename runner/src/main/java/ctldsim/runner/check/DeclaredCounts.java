package ctldsim.runner.check;

import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.SlurmConf;
import java.util.List;

/** What a configuration declares, counted. */
public record DeclaredCounts(int nodes, long cpus, long gpus, long cloudNodes, int partitions) {
  static DeclaredCounts of(SlurmConf conf) {
    List<NodeConf> nodes = conf.nodes();
    return new DeclaredCounts(
        nodes.size(),
        nodes.stream().mapToLong(NodeConf::cpus).sum(),
        nodes.stream().mapToLong(NodeConf::gpus).sum(),
        nodes.stream().filter(CheckedSite::isCloud).count(),
        conf.partitions().size());
  }
}
