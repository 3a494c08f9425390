package ctldsim.controller.health;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.message.ControllerMessage;
import ctldsim.controller.core.PeriodicTask;
import ctldsim.controller.core.Timers;
import ctldsim.controller.lifecycle.JobFate;
import ctldsim.controller.node.Node;
import ctldsim.controller.state.Context;
import ctldsim.protocol.node.BaseState;
import ctldsim.protocol.node.NodeCause;
import ctldsim.protocol.node.NodeFlag;
import ctldsim.protocol.node.NodeStatus;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/**
 * Pings, NOT_RESPONDING and SlurmdTimeout. A round is due every third of the timeout, and pings the
 * nodes that have been quiet for longer than that. To keep quiet time free, rounds are run only for
 * "suspects": nodes whose next ping, answered or not, may change their state.
 */
public final class Pings {
  /** Each node is asked to register again once in so many rounds. */
  private static final int ROUNDS_PER_REGISTRATION = 20;

  private static final long PERIOD_WITHOUT_TIMEOUT = 100;

  /** A message that did not reach its node, and whose sender is still trying. */
  private record Bounce(Node node, long sent) {}

  private final Context context;
  private final JobFate fate;
  private final long timeout;
  private final long period;
  private final boolean pingsEveryNode;

  /** For how long the sender of a message goes on trying. */
  private final long patience;

  private final Timers.Alarm round;
  private final Timers.Alarm giveUp;
  private final Timers.Alarm registrationRound;
  private final Deque<Bounce> bounces = new ArrayDeque<>();
  private final BitSet suspects = new BitSet();
  private final BitSet dueToRegister = new BitSet();
  private long lastRound;
  private long nextRound;

  public Pings(Context context, JobFate fate) {
    this.context = context;
    this.fate = fate;
    this.timeout = context.conf().seconds(ConfKey.SLURMD_TIMEOUT);
    this.period = periodOf(context.conf());
    this.patience = context.conf().seconds(ConfKey.MESSAGE_TIMEOUT) + 1;
    this.round = context.timers().alarm(PeriodicTask.PING, this::pingSuspects);
    this.giveUp = context.timers().alarm(PeriodicTask.PING, this::giveUpOnBounces);
    this.registrationRound = context.timers().alarm(PeriodicTask.PING, this::askDueNodes);
    this.lastRound = context.now() + 1 - period;
    this.pingsEveryNode = !context.shortcuts().skipsRepeatedWork();
    if (pingsEveryNode) {
      nextRound = lastRound + period;
      round.set(nextRound);
    }
  }

  /** Asks those of {@code nodes} that should be up to register now. */
  public void askForRegistration(List<Node> nodes, boolean reconfigure) {
    ImmutableList<String> names =
        nodes.stream().filter(Pings::shouldBeUp).map(Node::name).collect(toImmutableList());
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

  /** Has the node really pinged from now on. It counts as having answered all earlier pings. */
  public void suspect(Node node) {
    if (watch(node) && !pingsEveryNode) {
      context.nodes().setLastResponse(node, lastAnswerAfter(node.clocks().lastResponse()));
    }
  }

  /** When the node would last have answered: one that sends nothing is pinged every other round. */
  private long lastAnswerAfter(long heard) {
    long firstPing = lastRound + (Math.floorDiv(heard - lastRound, period) + 2) * period;
    return firstPing > lastRound ? heard : lastRound - (lastRound - firstPing) % (2 * period);
  }

  /** Returns whether the node has newly become a suspect. */
  private boolean watch(Node node) {
    if (!isPinged(node) || suspects.get(node.index())) {
      return false;
    }
    if (suspects.isEmpty() && nextRound <= context.now()) {
      lastRound += (context.now() - lastRound) / period * period;
      nextRound = lastRound + period;
    }
    suspects.set(node.index());
    round.set(nextRound);
    return true;
  }

  /** The node was not pinged while it was off or rebooting, and may not be back. */
  public void takeUpAgain(Node node) {
    context.nodes().setLastResponse(node, context.now());
    watch(node);
  }

  private static boolean shouldBeUp(Node node) {
    return !node.status().isInPowerCycle()
        && node.status().base() != BaseState.FUTURE
        && !node.has(NodeFlag.REBOOT_ISSUED);
  }

  static boolean isPinged(Node node) {
    NodeStatus status = node.status();
    return shouldBeUp(node)
        && !status.has(NodeFlag.INVALID_REG)
        && !(status.isDown() && status.has(NodeFlag.NOT_RESPONDING));
  }

  /** Notes an answer. A node that is out of service is asked to register, which may return it. */
  public void answered(Node node) {
    context.nodes().setLastResponse(node, context.now());
    boolean wasSuspect = suspects.get(node.index());
    suspects.clear(node.index());
    if (node.has(NodeFlag.NOT_RESPONDING) || (wasSuspect && node.status().isDown())) {
      askForRegistration(List.of(node), /* reconfigure= */ false);
    }
  }

  /** A message that was sent now will not reach the node. */
  public void missed(Node node) {
    watch(node);
    if (isPinged(node) && !node.has(NodeFlag.NOT_RESPONDING)) {
      bounces.add(new Bounce(node, context.now()));
      giveUp.set(context.now() + patience);
    }
  }

  private void giveUpOnBounces() {
    while (!bounces.isEmpty() && bounces.element().sent() + patience <= context.now()) {
      Bounce bounce = bounces.remove();
      Node node = bounce.node();
      if (isPinged(node)
          && !node.has(NodeFlag.NOT_RESPONDING)
          && node.clocks().lastResponse() <= bounce.sent()
          && node.registration()
              .filter(report -> report.slurmdStart() >= bounce.sent())
              .isEmpty()) {
        context
            .nodes()
            .change(node, node.status().with(NodeFlag.NOT_RESPONDING), NodeCause.MISSED_PING);
      }
    }
    if (!bounces.isEmpty()) {
      giveUp.set(bounces.element().sent() + patience);
    }
  }

  private void pingSuspects() {
    BitSet dead = new BitSet();
    BitSet pinged = new BitSet();
    BitSet watched = pingsEveryNode ? context.nodes().members() : suspects;
    for (int index : watched.stream().toArray()) {
      Node node = context.nodes().get(index);
      long heard = node.clocks().lastResponse();
      // A node that has never answered is waited for without end.
      boolean canTimeOut = timeout > 0 && node.registration().isPresent();
      if (!isPinged(node) || (!canTimeOut && node.has(NodeFlag.NOT_RESPONDING))) {
        suspects.clear(index);
      } else if (canTimeOut && !node.status().isDown() && heard <= lastRound - timeout) {
        suspects.clear(index);
        dead.set(index);
      } else if (node.has(NodeFlag.NOT_RESPONDING) || heard < context.now() - period) {
        pinged.set(index);
      }
    }
    setDown(dead);
    lastRound = context.now();
    // The next round does not begin while the pings of this one are still being tried.
    nextRound = lastRound + (pinged.isEmpty() ? period : Math.max(period, patience + 1));
    if (!pinged.isEmpty()) {
      context.toNodes().accept(new ControllerMessage.Ping(context.nodes().namesOf(pinged)));
    }
    if (pingsEveryNode || !suspects.isEmpty()) {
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
              .withAddedReason(context.ownReason(NodeStatus.SILENCE));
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

  /** The seconds between two rounds. */
  public static long periodOf(SlurmConf conf) {
    long timeout = conf.seconds(ConfKey.SLURMD_TIMEOUT);
    return timeout == 0 ? PERIOD_WITHOUT_TIMEOUT : Math.max(1, timeout / 3);
  }
}
