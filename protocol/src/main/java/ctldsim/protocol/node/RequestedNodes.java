package ctldsim.protocol.node;

import com.google.common.collect.ImmutableList;
import ctldsim.common.error.InputException;
import ctldsim.common.hostlist.HostList;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;

/** Reads a host list that a request holds. */
public final class RequestedNodes {
  private RequestedNodes() {}

  /** The names in a host list. A malformed one is refused. */
  public static ImmutableList<String> expand(String hostList) {
    try {
      return hostList.isEmpty() ? ImmutableList.of() : HostList.expand(hostList);
    } catch (InputException malformed) {
      throw new SlurmRefusal(SlurmError.INVALID_NODE_NAME);
    }
  }
}
