package ctldsim.nodesim.event;

import ctldsim.common.hostlist.HostList;
import ctldsim.common.journal.Event;

/** A PowerAction that a request chose has run in place of the usual program. */
public record PowerActionRun(String action, String hostList) implements Event {
  @Override
  public String describe() {
    return "PowerAction " + action + " runs for " + hostList;
  }

  @Override
  public boolean concernsNode(String nodeName) {
    return HostList.expand(hostList).contains(nodeName);
  }
}
