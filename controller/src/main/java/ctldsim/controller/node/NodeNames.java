package ctldsim.controller.node;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.SlurmConf;
import ctldsim.protocol.node.RequestedNodes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the cluster's nodes that a request's host list stands for. */
public final class NodeNames {
  private NodeNames() {}

  /** The names in a host list, with ALL and NodeSets replaced by their nodes. */
  public static ImmutableList<String> resolve(String hostList, NodeTable nodes, SlurmConf conf) {
    if (isAll(hostList)) {
      return nodes.all().stream().map(Node::name).collect(toImmutableList());
    }
    return RequestedNodes.expand(hostList).stream()
        .flatMap(name -> conf.nodeSets().getOrDefault(name, List.of(name)).stream())
        .distinct()
        .collect(toImmutableList());
  }

  public static boolean isAll(@Nullable String hostList) {
    return hostList != null && Ascii.equalsIgnoreCase(hostList, "ALL");
  }
}
