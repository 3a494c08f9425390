package ctldsim.controller.node;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.SlurmConf;
import ctldsim.protocol.node.RequestedNodes;
import org.jspecify.annotations.Nullable;

/** Finds the cluster's nodes that a request's host list stands for. */
public final class NodeNames {
  private NodeNames() {}

  /** The names in a host list, with ALL and NodeSets replaced by their nodes. */
  public static ImmutableList<String> resolve(String hostList, NodeTable nodes, SlurmConf conf) {
    return conf.resolve(RequestedNodes.expand(hostList), nodes.confs());
  }

  public static boolean isAll(@Nullable String hostList) {
    return hostList != null && Ascii.equalsIgnoreCase(hostList, "ALL");
  }
}
