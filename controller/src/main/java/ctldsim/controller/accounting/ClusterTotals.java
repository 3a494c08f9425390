package ctldsim.controller.accounting;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.gres.GresSpec;
import ctldsim.controller.node.Node;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.state.Context;
import ctldsim.protocol.Tres;
import ctldsim.protocol.accounting.ClusterView;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The TRES that a partition or the whole cluster is configured with. */
public final class ClusterTotals {
  private final Context context;
  private final TresCatalog catalog;
  private final @Nullable String licenses;

  public ClusterTotals(Context context) {
    this.context = context;
    this.catalog = new TresCatalog(context);
    this.licenses = context.conf().text(ConfKey.LICENSES).orElse(null);
  }

  public Tres of(Partition partition) {
    Map<String, Long> gres =
        gresOf(Lists.transform(partition.conf().nodes(), name -> context.nodes().get(name).conf()));
    return catalog.of(
        partition, partition.cpus(), partition.memory(), partition.nodeCount(), gres, licenses);
  }

  /** What the controller registers with slurmdbd. */
  ClusterView view(String clusterName) {
    List<NodeConf> nodes = context.nodes().all().stream().map(Node::conf).toList();
    Tres total =
        new Tres(
            nodes.stream().mapToLong(NodeConf::cpus).sum(),
            nodes.stream().mapToLong(NodeConf::realMemory).sum(),
            nodes.size(),
            billingOf(nodes),
            catalog.others(gresOf(nodes), licenses));
    return new ClusterView(
        clusterName,
        nodes.stream().map(NodeConf::name).collect(toImmutableList()),
        Maps.toMap(catalog.tracked(), tres -> TresCatalog.amount(total, tres)));
  }

  /** A node counts with the most that one of its partitions bills for it, or else with its CPUs. */
  private long billingOf(List<NodeConf> nodes) {
    Map<String, Long> billed = new HashMap<>();
    for (Partition partition : context.partitions().all()) {
      for (String name : partition.conf().nodes()) {
        NodeConf node = context.nodes().get(name).conf();
        Tres tres =
            catalog.of(
                partition, node.cpus(), node.realMemory(), 1, gresOf(ImmutableList.of(node)), null);
        billed.merge(name, tres.billing(), Math::max);
      }
    }
    return nodes.stream()
        .mapToLong(node -> billed.getOrDefault(node.name(), (long) node.cpus()))
        .sum();
  }

  /** The counts by labels such as {@code gpu} and {@code gpu:a100}. */
  private static Map<String, Long> gresOf(List<NodeConf> nodes) {
    Map<String, Long> gres = new LinkedHashMap<>();
    for (NodeConf node : nodes) {
      for (GresSpec spec : node.gres()) {
        for (String label :
            ImmutableSet.of(spec.name(), GresSpec.label(spec.name(), spec.type()))) {
          gres.merge(label, spec.count(), Long::sum);
        }
      }
    }
    return gres;
  }
}
