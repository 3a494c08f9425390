package ctldsim.common.conf;

import ctldsim.common.error.InputException;
import java.util.List;

/** Bounds what few lines can multiply into: every node has its own CPUs and devices. */
final class ClusterSize {
  private static final long MOST_CPUS = 50_000_000;
  private static final long MOST_DEVICES = 600_000;

  private ClusterSize() {}

  static void check(List<NodeConf> nodes, GresConf gres) {
    long cpus = 0;
    long devices = 0;
    for (NodeConf node : nodes) {
      cpus += (long) node.cores() * node.threadsPerCore();
      long named = 0;
      for (GresLine line : gres.linesFor(node.name())) {
        named += Math.max(1, line.files().size());
      }
      devices += Math.max(node.gpus(), named);
      if (cpus > MOST_CPUS) {
        throw new InputException(
            node.location(), "a cluster may have at most " + MOST_CPUS + " CPUs");
      }
      if (devices > MOST_DEVICES) {
        throw new InputException(
            node.location(),
            "a cluster may have at most " + MOST_DEVICES + " devices, in Gres= or in gres.conf");
      }
    }
  }
}
