package ctldsim.nodesim.event;

import ctldsim.common.hostlist.HostList;
import ctldsim.common.journal.Event;
import ctldsim.common.message.PowerProgram;

/** A power program has been called with {@code hostList} as its argument. */
public record ProgramCalled(PowerProgram program, String hostList) implements Event {
  @Override
  public String describe() {
    return program.key() + " runs for " + hostList;
  }

  @Override
  public boolean concernsNode(String nodeName) {
    return HostList.expand(hostList).contains(nodeName);
  }
}
