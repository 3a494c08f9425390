package ctldsim.nodesim.event;

import com.google.common.collect.ImmutableList;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.journal.Event;

/** A watchdog has found that one of its rules, counted from 1, applies to {@code nodes}. */
public record WatchdogActed(int rule, ImmutableList<String> nodes) implements Event {
  @Override
  public String describe() {
    return "the watchdog applies its rule " + rule + " to " + HostList.compress(nodes);
  }

  @Override
  public boolean concernsNode(String nodeName) {
    return nodes.contains(nodeName);
  }
}
