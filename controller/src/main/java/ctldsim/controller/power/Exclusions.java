package ctldsim.controller.power;

import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.Options;
import ctldsim.common.hostlist.HostList;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeFlag;
import ctldsim.controller.node.NodeStatus;
import ctldsim.controller.state.Context;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** SuspendExcNodes, SuspendExcParts and SuspendExcStates. They stop only automatic power-down. */
public final class Exclusions {
  /** {@code list:N}, which keeps N of the nodes up. */
  private record Pool(BitSet nodes, int kept) {}

  private static final Pattern POOL = Pattern.compile("([^:]+):(\\d{1,9}),?");

  private final Context context;
  private final BitSet always = new BitSet();
  private final List<Pool> pools = new ArrayList<>();
  private final Options states;

  public Exclusions(Context context) {
    this.context = context;
    this.states = context.conf().options(ConfKey.SUSPEND_EXC_STATES);
    String text = context.conf().text(ConfKey.SUSPEND_EXC_NODES).orElse("");
    int end = 0;
    for (Matcher pool = POOL.matcher(text); pool.find(); end = pool.end()) {
      pools.add(new Pool(known(pool.group(1)), Integer.parseInt(pool.group(2))));
    }
    if (end < text.length()) {
      always.or(known(text.substring(end)));
    }
    context
        .partitions()
        .named(context.conf().list(ConfKey.SUSPEND_EXC_PARTS))
        .forEach(partition -> always.or(partition.nodes()));
  }

  private BitSet known(String hostList) {
    BitSet nodes = new BitSet();
    for (String word : HostList.expand(hostList)) {
      for (String name : context.conf().nodeSets().getOrDefault(word, ImmutableList.of(word))) {
        context.nodes().find(name).ifPresent(node -> nodes.set(node.index()));
      }
    }
    return nodes;
  }

  /**
   * The nodes that the lists keep up now. In a pool, busy nodes count first, then the first idle
   * ones.
   */
  public BitSet keptUp() {
    BitSet kept = (BitSet) always.clone();
    for (Pool pool : pools) {
      List<Node> up =
          pool.nodes().stream()
              .mapToObj(context.nodes()::get)
              .filter(node -> !node.has(NodeFlag.POWERED_DOWN) && !node.has(NodeFlag.POWERING_DOWN))
              .toList();
      long busy =
          up.stream().filter(node -> !node.usage().isIdle() && node.status().isAvailable()).count();
      up.stream()
          .filter(node -> node.usage().isIdle() && !node.has(NodeFlag.POWERING_UP))
          .limit(Math.max(0, pool.kept() - busy))
          .forEach(node -> kept.set(node.index()));
    }
    return kept;
  }

  /** Whether SuspendExcStates keeps the node up. */
  public boolean keepsByState(Node node) {
    if (states.isEmpty()) {
      return false;
    }
    NodeStatus shown = context.nodes().shownStatus(node);
    return (shown.isDown() && states.has("DOWN"))
        || shown.flags().stream().anyMatch(flag -> states.has(flag.name()));
  }
}
