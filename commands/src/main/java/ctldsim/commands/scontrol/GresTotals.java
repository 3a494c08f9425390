package ctldsim.commands.scontrol;

import ctldsim.common.gres.GresSpec;
import ctldsim.controller.accounting.TresCatalog;
import ctldsim.controller.job.Job;
import ctldsim.controller.node.Node;
import ctldsim.controller.partition.Partition;
import ctldsim.protocol.Tres;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Adds up GRES by the labels that the catalogue of trackable resources takes. */
final class GresTotals {
  private final Map<String, Long> byLabel = new LinkedHashMap<>();

  /**
   * The resources that slurm.conf gives these nodes, billed by the weights of {@code partition}.
   */
  static Tres configured(TresCatalog catalog, Partition partition, List<Node> nodes) {
    GresTotals gres = new GresTotals();
    long cpus = 0;
    long memory = 0;
    for (Node node : nodes) {
      cpus += node.shape().cpus();
      memory += node.conf().realMemory();
      node.conf().gres().forEach(spec -> gres.add(spec.name(), spec.type(), spec.count()));
    }
    return catalog.of(partition, cpus, memory, nodes.size(), gres.byLabel, null);
  }

  /** The resources that jobs hold on a node. */
  static Tres allocated(TresCatalog catalog, Partition partition, Node node) {
    GresTotals gres = new GresTotals();
    for (Job job : node.jobs()) {
      job.allocation()
          .shareOn(node.name())
          .ifPresent(
              share ->
                  share.gres().forEach(held -> gres.add(held.name(), held.type(), held.count())));
    }
    Tres all =
        catalog.of(partition, node.allocatedCpus(), node.usage().memory(), 1, gres.byLabel, null);
    return new Tres(all.cpus(), all.memory(), 0, 0, all.others());
  }

  private void add(String name, @Nullable String type, long count) {
    byLabel.merge(name, count, Long::sum);
    if (type != null) {
      byLabel.merge(GresSpec.label(name, type), count, Long::sum);
    }
  }
}
