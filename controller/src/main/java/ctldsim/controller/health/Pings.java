package ctldsim.controller.health;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.message.ControllerMessage;
import ctldsim.controller.core.Duty;
import ctldsim.controller.core.Timers;
import ctldsim.controller.lifecycle.JobFate;
import ctldsim.controller.node.BaseState;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeCause;
import ctldsim.controller.node.NodeFlag;
import ctldsim.controller.node.NodeStatus;
import ctldsim.controller.state.Context;
import java.util.BitSet;
import java.util.List;

/**
 * Pings, NOT_RESPONDING and SlurmdTimeout. A round is due every third of the timeout, but only
 * nodes that may fail to answer are really pinged.
 */
public final class Pings {
  static final String REASON = "Not responding";

  /** Each node is asked to register again once in so many rounds. */
  private static final int ROUNDS_PER_REGISTRATION = 20;

  private static final long PERIOD_WITHOUT_TIMEOUT = 100;

  private final Context context;
  private final JobFate fate;
  private final long timeout;
  private final long period;
  private final Timers.Alarm round;
  private final Timers.Alarm registrationRound;
  private final BitSet suspects = new BitSet();
  private final BitSet dueToRegister = new BitSet();
  private long lastRound;
  private long nextRound;

  public Pings(Context context, JobFate fate) {
    this.context = context;
    this.fate = fate;
    this.timeout = context.conf().seconds(ConfKey.SLURMD_TIMEOUT);
    this.period = timeout == 0 ? PERIOD_WITHOUT_TIMEOUT : Math.max(1, timeout / 3);
    this.round = context.timers().alarm(Duty.PING, this::pingSuspects);
    this.registrationRound = context.timers().alarm(Duty.PING, this::askDueNodes);
    this.lastRound = context.now();
  }

  /** Asks those of {@code nodes} that should be up to register now. */
  public void askForRegistration(List<Node> nodes, boolean reconfigure) {
    ImmutableList<String> names =
        nodes.stream()
            .filter(
                node -> !node.status().isInPowerCycle() && node.status().base() != BaseState.FUTURE)
            .map(Node::name)
            .collect(toImmutableList());
    if (!names.isEmpty()) {
      context.toNodes().accept(new ControllerMessage.RequestRegistration(names, reconfigure));
    }
  }

  void askForRegistrationInTurn(Node node) {
    dueToRegister.set(node.index());
    registrationRound.setOnGrid(context.now(), period * ROUNDS_PER_REGISTRATION);
  }

  private void askDueNodes() {
    askForRegistration(
        dueToRegister.stream().mapToObj(context.nodes()::get).toList(), /* reconfigure= */ false);
    dueToRegister.clear();
  }

  /** The node may not answer the next ping. Until now it has answered every one. */
  public void suspect(Node node) {
    if (isPinged(node) && !suspects.get(node.index())) {
      if (suspects.isEmpty()) {
        lastRound += (context.now() - lastRound) / period * period;
        nextRound = lastRound + period;
      }
      node.clocks().lastResponse = Math.max(node.clocks().lastResponse, lastRound);
      suspects.set(node.index());
      round.set(nextRound);
    }
  }

  private static boolean isPinged(Node node) {
    NodeStatus status = node.status();
    return !status.isInPowerCycle()
        && status.base() != BaseState.FUTURE
        && !status.has(NodeFlag.INVALID_REG)
        && !(status.isDown() && status.has(NodeFlag.NOT_RESPONDING));
  }

  public void answered(Node node) {
    node.clocks().lastResponse = context.now();
    suspects.clear(node.index());
    if (node.has(NodeFlag.NOT_RESPONDING) && !node.status().isInPowerCycle()) {
      askForRegistration(List.of(node), /* reconfigure= */ false);
    }
  }

  public void missed(Node node) {
    suspect(node);
    if (isPinged(node) && !node.has(NodeFlag.NOT_RESPONDING)) {
      context
          .nodes()
          .change(node, node.status().with(NodeFlag.NOT_RESPONDING), NodeCause.MISSED_PING);
    }
  }

  private void pingSuspects() {
    BitSet dead = new BitSet();
    for (int index : suspects.stream().toArray()) {
      Node node = context.nodes().get(index);
      if (!isPinged(node) || (timeout == 0 && node.has(NodeFlag.NOT_RESPONDING))) {
        suspects.clear(index);
      } else if (timeout > 0
          && !node.status().isDown()
          && node.clocks().lastResponse <= lastRound - timeout) {
        suspects.clear(index);
        dead.set(index);
      }
    }
    setDown(dead);
    lastRound = context.now();
    if (!suspects.isEmpty()) {
      context.toNodes().accept(new ControllerMessage.Ping(context.nodes().namesOf(suspects)));
      // A round waits for the last to end, and a ping that fails takes MessageTimeout.
      nextRound = lastRound + Math.max(period, context.conf().seconds(ConfKey.MESSAGE_TIMEOUT) + 1);
      round.set(nextRound);
    }
  }

  private void setDown(BitSet dead) {
    for (int index : dead.stream().toArray()) {
      Node node = context.nodes().get(index);
      NodeStatus down =
          node.status()
              .withBase(BaseState.DOWN)
              .with(NodeFlag.NOT_RESPONDING)
              .withAddedReason(REASON, context.now());
      context.nodes().change(node, down, NodeCause.SLURMD_TIMEOUT, Long.toString(timeout));
      fate.nodeFailed(node);
    }
    if (!dead.isEmpty()) {
      context.log(
          "error: Nodes "
              + HostList.compress(context.nodes().namesOf(dead))
              + " not responding, setting DOWN");
    }
  }
}
