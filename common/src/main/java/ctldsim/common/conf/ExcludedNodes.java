package ctldsim.common.conf;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import ctldsim.common.hostlist.HostList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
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
    return of(conf, ImmutableMap.of(), conf.nodes(), conf.partitions());
  }

  /**
   * Among the {@code nodes} and {@code partitions} that a running controller has, on which scontrol
   * has {@code changed} some of the three keys.
   */
  public static ExcludedNodes of(
      SlurmConf conf,
      Map<ConfKey, String> changed,
      List<NodeConf> nodes,
      List<PartitionConf> partitions) {
    Function<ConfKey, String> value = key -> changed.getOrDefault(key, conf.text(key).orElse(""));
    Splitter commas = Splitter.on(',').trimResults().omitEmptyStrings();
    List<String> partitionNames = commas.splitToList(value.apply(ConfKey.SUSPEND_EXC_PARTS));
    ImmutableList.Builder<Pool> pools = ImmutableList.builder();
    ImmutableSet.Builder<String> always = ImmutableSet.builder();
    String text = value.apply(ConfKey.SUSPEND_EXC_NODES);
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
        .filter(partition -> partitionNames.contains(partition.name()))
        .forEach(partition -> always.addAll(partition.nodes()));
    return new ExcludedNodes(
        always.build(),
        pools.build(),
        ImmutableSet.copyOf(
            commas.split(Ascii.toUpperCase(value.apply(ConfKey.SUSPEND_EXC_STATES)))));
  }
}
