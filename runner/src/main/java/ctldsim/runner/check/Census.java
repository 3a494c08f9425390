package ctldsim.runner.check;

import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.SlurmConf;
import java.util.List;

/** What a configuration declares, counted. */
public record Census(int nodes, long cpus, long gpus, long cloudNodes, int partitions) {
  static Census of(SlurmConf conf) {
    List<NodeConf> nodes = conf.nodes();
    return new Census(
        nodes.size(),
        nodes.stream().mapToLong(NodeConf::cpus).sum(),
        nodes.stream().mapToLong(NodeConf::gpus).sum(),
        nodes.stream().filter(Site::isCloud).count(),
        conf.partitions().size());
  }
}
