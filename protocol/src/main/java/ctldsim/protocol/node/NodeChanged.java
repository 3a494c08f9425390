package ctldsim.protocol.node;

import com.google.common.collect.Lists;
import ctldsim.common.journal.Event;
import java.util.List;

/** A node's status was replaced. What jobs take and leave is told by their own events. */
public record NodeChanged(
    String node, NodeCause cause, String subject, NodeStatus before, NodeStatus after)
    implements Event {

  @Override
  public String describe() {
    return node + " " + fill(cause.sentence());
  }

  @Override
  public List<String> logLines() {
    return Lists.transform(cause.logLines(), this::fill);
  }

  private String fill(String template) {
    return template.replace("{node}", node).replace("{subject}", subject);
  }

  @Override
  public boolean concernsNode(String nodeName) {
    return node.equals(nodeName);
  }
}
