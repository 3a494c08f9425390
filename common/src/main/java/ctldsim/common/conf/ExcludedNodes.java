package ctldsim.common.conf;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import ctldsim.common.hostlist.HostList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What SuspendExcNodes, SuspendExcParts and SuspendExcStates say.
 *
 * @param always the nodes that idleness never powers down
 * @param states the states that keep a node up, in upper case
 */
public record ExcludedNodes(
    ImmutableSet<String> always, ImmutableList<Pool> pools, ImmutableSet<String> states) {
  private static final Pattern POOL = Pattern.compile("([^:]+):(\\d{1,9}),?");

  /** {@code list:N}, which keeps N of the nodes up. */
  public record Pool(ImmutableList<String> nodes, int kept) {}

  /** Among the nodes of slurm.conf. */
  public static ExcludedNodes of(SlurmConf conf) {
    return of(conf, conf.nodes(), conf.partitions());
  }

  /** Among the {@code nodes} and {@code partitions} that a running controller has. */
  public static ExcludedNodes of(
      SlurmConf conf, List<NodeConf> nodes, List<PartitionConf> partitions) {
    ImmutableList.Builder<Pool> pools = ImmutableList.builder();
    ImmutableSet.Builder<String> always = ImmutableSet.builder();
    String text = conf.text(ConfKey.SUSPEND_EXC_NODES).orElse("");
    int end = 0;
    for (Matcher pool = POOL.matcher(text); pool.find(); end = pool.end()) {
      pools.add(
          new Pool(
              conf.resolve(HostList.expand(pool.group(1)), nodes),
              Integer.parseInt(pool.group(2))));
    }
    if (end < text.length()) {
      always.addAll(conf.resolve(HostList.expand(text.substring(end)), nodes));
    }
    partitions.stream()
        .filter(partition -> conf.list(ConfKey.SUSPEND_EXC_PARTS).contains(partition.name()))
        .forEach(partition -> always.addAll(partition.nodes()));
    return new ExcludedNodes(
        always.build(),
        pools.build(),
        ImmutableSet.copyOf(
            Lists.transform(conf.list(ConfKey.SUSPEND_EXC_STATES), Ascii::toUpperCase)));
  }
}
