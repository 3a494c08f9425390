package ctldsim.nodesim.cloud;

import com.google.common.collect.ImmutableList;
import ctldsim.nodesim.machine.MachineState;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/**
 * A script that compares the controller's nodes with the cloud's machines at every {@code period}.
 * For each node, the first rule that matches applies.
 *
 * @param backoff for how many seconds it remembers that a pool was sold out
 */
public record Watchdog(long period, long backoff, ImmutableList<Rule> rules) {
  /**
   * A disagreement, and its cure. A condition that is empty or null is not tested.
   *
   * @param has words of the node's state, as scontrol prints them
   * @param reason a part of the node's reason
   * @param machine the states, in one of which the node's machine is
   * @param backoff whether the node's pool is remembered as sold out
   * @param shutDown whether the watchdog shuts the machine down
   * @param script run once for all the nodes, with their host list as its argument
   */
  public record Rule(
      ImmutableList<String> has,
      ImmutableList<String> lacks,
      @Nullable String reason,
      ImmutableList<MachineState> machine,
      @Nullable Boolean backoff,
      boolean shutDown,
      @Nullable String script) {

    public boolean matches(ReportedNode node, MachineState state, boolean backingOff) {
      return node.state().containsAll(has)
          && Collections.disjoint(node.state(), lacks)
          && (reason == null || node.reason().contains(reason))
          && (machine.isEmpty() || machine.contains(state))
          && (backoff == null || backoff == backingOff);
    }
  }
}
