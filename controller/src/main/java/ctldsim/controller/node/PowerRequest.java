package ctldsim.controller.node;

import ctldsim.protocol.node.NextState;
import org.jspecify.annotations.Nullable;

/**
 * What goes with the latest request to reboot a node, or to power it up or down.
 *
 * @param action the PowerAction that was chosen, until it has run
 * @param forced whether the reboot waits for nothing
 */
public record PowerRequest(@Nullable String action, NextState next, boolean forced) {
  public static final PowerRequest NONE = by(null);

  public static PowerRequest by(@Nullable String action) {
    return new PowerRequest(action, NextState.NONE, /* forced= */ false);
  }

  public PowerRequest carriedOut() {
    return new PowerRequest(null, next, /* forced= */ false);
  }
}
