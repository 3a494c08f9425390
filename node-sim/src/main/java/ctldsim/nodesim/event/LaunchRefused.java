package ctldsim.nodesim.event;

import ctldsim.common.journal.Event;
import java.util.Optional;

/**
 * ResumeProgram has got no machine for a node.
 *
 * @param soldOutPool the pool that had too few; empty if the node's old machine was in the way
 */
public record LaunchRefused(String node, Optional<String> soldOutPool) implements Event {
  @Override
  public String describe() {
    return "no machine is launched for "
        + node
        + ": "
        + soldOutPool
            .map(pool -> "the pool " + pool + " is sold out")
            .orElse("its old one still exists");
  }

  @Override
  public boolean concernsNode(String nodeName) {
    return node.equals(nodeName);
  }
}
