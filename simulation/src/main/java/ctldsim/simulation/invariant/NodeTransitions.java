package ctldsim.simulation.invariant;

import static java.util.Objects.requireNonNull;

import ctldsim.common.journal.Event;
import ctldsim.common.message.NodeShare;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.node.BaseState;
import ctldsim.protocol.node.NodeAdded;
import ctldsim.protocol.node.NodeCause;
import ctldsim.protocol.node.NodeChanged;
import ctldsim.protocol.node.NodeFlag;
import ctldsim.protocol.node.NodeRemoved;
import ctldsim.protocol.node.NodeStatus;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** A node changes only through the journal, boots only when off, and gets jobs only in service. */
final class NodeTransitions implements Checker {
  private static final String RULE = "a node makes only legal transitions";

  /** The nodes that have changed under the present controller. */
  private final Map<String, NodeStatus> nodes = new HashMap<>();

  private final Set<String> deleted = new HashSet<>();

  @Override
  public void read(Event event) {
    if (event instanceof NodeChanged change) {
      follow(change);
    } else if (event instanceof NodeAdded added) {
      if (nodes.put(added.node(), added.status()) != null && !deleted.remove(added.node())) {
        throw new Violation(RULE, added.describe() + ", but was in it already");
      }
    } else if (event instanceof NodeRemoved removed) {
      deleted.add(removed.node());
    } else if (event instanceof JobChanged change && change.started()) {
      for (NodeShare share : requireNonNull(change.after().allocation()).shares()) {
        NodeStatus node = nodes.get(share.node());
        if (node != null
            && (node.isDown()
                || node.base() == BaseState.FUTURE
                || node.isDrained()
                || node.has(NodeFlag.POWERING_DOWN))) {
          throw new Violation(
              RULE, change.describe() + ", but " + share.node() + " is " + node.text());
        }
      }
    }
  }

  private void follow(NodeChanged change) {
    NodeStatus known = nodes.put(change.node(), change.after());
    if (deleted.contains(change.node())) {
      throw new Violation(RULE, change.describe() + ", but was deleted");
    }
    if (known != null && !known.equals(change.before())) {
      throw new Violation(RULE, change.describe() + ", but was not as the journal left it");
    }
    if (change.cause() == NodeCause.RESUME_CALLED && !change.before().has(NodeFlag.POWERED_DOWN)) {
      throw new Violation(RULE, change.describe() + ", but was " + change.before().text());
    }
  }

  @Override
  public void controllerStarts(boolean clean) {
    nodes.clear();
    deleted.clear();
  }
}
