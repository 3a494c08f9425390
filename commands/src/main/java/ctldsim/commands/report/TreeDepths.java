package ctldsim.commands.report;

import ctldsim.protocol.accounting.Association;
import java.util.HashMap;
import java.util.Map;

/** How far each association of a list is indented: one more than its parent, if that is listed. */
public final class TreeDepths {
  private final Map<String, Integer> ofAccounts = new HashMap<>();

  /** The depth of the next association of the list. */
  public int next(Association association) {
    int depth = ofAccounts.getOrDefault(association.parent(), -1) + 1;
    if (!association.key().isUser()) {
      ofAccounts.put(association.key().account(), depth);
    }
    return depth;
  }
}
