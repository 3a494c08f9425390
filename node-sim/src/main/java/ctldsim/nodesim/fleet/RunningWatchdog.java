package ctldsim.nodesim.fleet;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.journal.Actor;
import ctldsim.common.kernel.Phase;
import ctldsim.nodesim.cloud.Pool;
import ctldsim.nodesim.cloud.ReportedNode;
import ctldsim.nodesim.cloud.Watchdog;
import ctldsim.nodesim.event.WatchdogActed;
import ctldsim.nodesim.machine.MachineState;
import ctldsim.nodesim.slurmd.MachineEnvironment;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.OptionalInt;
import java.util.Set;

/**
 * A {@link Watchdog} at work. A rule finds the same in a node as long as nothing changes, so a
 * round looks only at what has, and is not run without any such node.
 */
final class RunningWatchdog {
  private static final String NAME = "the watchdog";

  private final MachineEnvironment world;
  private final Fleet fleet;
  private final Watchdog watchdog;
  private final Set<String> changed = new LinkedHashSet<>();
  private final Set<String> nodesInBackoff = new HashSet<>();
  private boolean scheduled;
  private long lastRound;

  RunningWatchdog(MachineEnvironment world, Fleet fleet, Watchdog watchdog) {
    this.world = world;
    this.fleet = fleet;
    this.watchdog = watchdog;
    this.lastRound = world.loop().start().moment();
  }

  void lookAt(String node) {
    changed.add(node);
    if (!scheduled) {
      scheduled = true;
      long period = watchdog.period();
      long periods = Math.max(1, (world.loop().now() - lastRound + period - 1) / period);
      // A round runs after the second's messages, so that it never sees a launch half done.
      world.loop().at(lastRound + periods * period, Phase.SETTLE, this::round);
    }
  }

  /** A refusal during the backoff does not prolong it. */
  void soldOut(Pool pool) {
    if (watchdog.backoff() > 0 && nodesInBackoff.addAll(pool.nodes())) {
      pool.nodes().forEach(this::lookAt);
      world.loop().after(watchdog.backoff(), () -> endBackoff(pool));
    }
  }

  private void endBackoff(Pool pool) {
    pool.nodes().forEach(nodesInBackoff::remove);
    pool.nodes().forEach(this::lookAt);
  }

  private void round() {
    scheduled = false;
    lastRound = world.loop().now();
    ListMultimap<Integer, String> byRule = MultimapBuilder.treeKeys().arrayListValues().build();
    for (String node : changed) {
      world
          .nodeViews()
          .show(node)
          .ifPresent(view -> firstRule(node, view).ifPresent(rule -> byRule.put(rule, node)));
    }
    changed.clear();
    byRule
        .asMap()
        .forEach((rule, nodes) -> apply(rule, ImmutableList.sortedCopyOf(HostList.ORDER, nodes)));
  }

  private OptionalInt firstRule(String node, ReportedNode view) {
    MachineState state = fleet.stateOf(node);
    boolean backingOff = nodesInBackoff.contains(node);
    int place = Iterables.indexOf(watchdog.rules(), rule -> rule.matches(view, state, backingOff));
    return place < 0 ? OptionalInt.empty() : OptionalInt.of(place);
  }

  private void apply(int place, ImmutableList<String> nodes) {
    Watchdog.Rule rule = watchdog.rules().get(place);
    if (!rule.shutDown() && rule.script() == null) {
      return;
    }
    Actor actor = Actor.cloud(NAME);
    world.journal().record(actor, new WatchdogActed(place + 1, nodes));
    if (rule.shutDown()) {
      nodes.forEach(node -> fleet.machine(node).shutDown(actor));
    }
    fleet.run(NAME, rule.script(), nodes);
  }
}
