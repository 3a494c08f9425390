package ctldsim.controller.rpc;

import com.google.common.collect.ImmutableMap;
import ctldsim.common.gres.GresSpec;
import ctldsim.controller.accounting.TresCatalog;
import ctldsim.controller.node.Node;
import ctldsim.controller.partition.Partition;
import ctldsim.protocol.Tres;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Adds up the trackable resources of nodes. */
final class TresTotals {
  private final TresCatalog catalog;

  TresTotals(TresCatalog catalog) {
    this.catalog = catalog;
  }

  /** What slurm.conf gives these nodes, billed by the weights of {@code partition}. */
  Tres configured(Partition partition, List<Node> nodes) {
    Map<String, Long> gres = new LinkedHashMap<>();
    long cpus = 0;
    long memory = 0;
    for (Node node : nodes) {
      cpus += node.shape().cpus();
      memory += node.conf().realMemory();
      node.conf().gres().forEach(spec -> add(gres, spec.name(), spec.type(), spec.count()));
    }
    return catalog.of(partition, cpus, memory, nodes.size(), gres, null);
  }

  /** A node's CfgTRES. It is billed by the dearest of its {@code partitions}. */
  Tres configured(Node node, List<Partition> partitions) {
    return partitions.stream()
        .map(partition -> configured(partition, List.of(node)))
        .max(Comparator.comparingLong(Tres::billing))
        .map(tres -> new Tres(tres.cpus(), tres.memory(), 0, tres.billing(), tres.others()))
        .orElseGet(
            () -> new Tres(node.shape().cpus(), node.conf().realMemory(), 0, 0, ImmutableMap.of()));
  }

  /** A node's AllocTRES, which has no billing. */
  Tres allocated(Node node, List<Partition> partitions) {
    if (partitions.isEmpty() || node.usage().isIdle()) {
      return Tres.NONE;
    }
    Map<String, Long> gres = new LinkedHashMap<>();
    for (Node.Tenant tenant : node.tenants()) {
      tenant.share().gres().forEach(held -> add(gres, held.name(), held.type(), held.count()));
    }
    Tres all =
        catalog.of(partitions.get(0), node.allocatedCpus(), node.usage().memory(), 1, gres, null);
    return new Tres(all.cpus(), all.memory(), 0, 0, all.others());
  }

  /** A typed GRES counts twice: as {@code gpu}, and as {@code gpu:a100}. */
  private static void add(Map<String, Long> gres, String name, @Nullable String type, long count) {
    gres.merge(name, count, Long::sum);
    if (type != null) {
      gres.merge(GresSpec.label(name, type), count, Long::sum);
    }
  }
}
