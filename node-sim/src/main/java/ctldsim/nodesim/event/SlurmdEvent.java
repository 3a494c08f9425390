package ctldsim.nodesim.event;

import ctldsim.common.journal.Event;
import java.util.Optional;

/** An event that goes into one slurmd's log. */
public interface SlurmdEvent extends Event {
  String node();

  @Override
  default Optional<String> logOwner() {
    return Optional.of(node());
  }

  @Override
  default boolean concernsNode(String nodeName) {
    return node().equals(nodeName);
  }
}
