package ctldsim.simulation;

import com.google.common.collect.Lists;
import ctldsim.common.kernel.EventLoop;
import ctldsim.common.kernel.Phase;
import ctldsim.common.message.NodeMessage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Delays and repeats what machines send to the controller, for as long as a story says. */
public final class Interference {
  private record Echo(long until, long lag) {}

  private final EventLoop loop;
  private final Consumer<NodeMessage> delivery;
  private final Map<String, Long> heldUntil = new HashMap<>();
  private final Map<String, Echo> echoes = new HashMap<>();
  private long lastEnd;

  Interference(EventLoop loop, Consumer<NodeMessage> delivery) {
    this.loop = loop;
    this.delivery = delivery;
  }

  /** What {@code nodes} send in the next {@code seconds} arrives when those are over, in order. */
  public void delay(List<String> nodes, long seconds) {
    long end = loop.now() + seconds;
    lastEnd = Math.max(lastEnd, end);
    nodes.forEach(node -> heldUntil.merge(node, end, Math::max));
    reportSilent(nodes);
  }

  /**
   * What {@code nodes} send in the next {@code seconds} arrives again {@code lag} seconds later.
   */
  public void repeat(List<String> nodes, long seconds, long lag) {
    long end = loop.now() + seconds;
    lastEnd = Math.max(lastEnd, end);
    nodes.forEach(node -> echoes.put(node, new Echo(end, lag)));
  }

  /** A message that several nodes send together is delayed as long as the slowest of them. */
  void carry(NodeMessage message) {
    long now = loop.now();
    if (now >= lastEnd) {
      delivery.accept(message);
      return;
    }
    List<String> senders = sendersOf(message);
    long arrival =
        senders.stream()
            .mapToLong(node -> heldUntil.getOrDefault(node, now))
            .reduce(now, Math::max);
    if (arrival == now) {
      delivery.accept(message);
    } else {
      deliverLate(message, arrival);
    }
    senders.stream()
        .map(echoes::get)
        .filter(echo -> echo != null && now < echo.until())
        .mapToLong(Echo::lag)
        .max()
        .ifPresent(lag -> deliverLate(message, arrival + lag));
  }

  private void deliverLate(NodeMessage message, long time) {
    loop.at(
        time,
        Phase.TICK,
        () -> {
          delivery.accept(message);
          reportSilent(sendersOf(message));
        });
  }

  /**
   * A late message does not prove that its machine still answers. The controller sends real pings
   * only to nodes that are reported silent, so these are.
   */
  private void reportSilent(List<String> nodes) {
    nodes.forEach(node -> delivery.accept(new NodeMessage.FellSilent(node)));
  }

  /** Empty for a message that no slurmd sends, such as {@code FellSilent}. */
  private static List<String> sendersOf(NodeMessage message) {
    List<NodeMessage.Receipt> receipts = List.of();
    if (message instanceof NodeMessage.Registration registration) {
      return List.of(registration.node());
    } else if (message instanceof NodeMessage.SelfRegistration added) {
      return List.of(added.node().name());
    } else if (message instanceof NodeMessage.FutureClaim claim) {
      return List.of(claim.hostname());
    } else if (message instanceof NodeMessage.BatchEnded ended) {
      return List.of(ended.node());
    } else if (message instanceof NodeMessage.Launched launched) {
      receipts = launched.receipts();
    } else if (message instanceof NodeMessage.JobGone gone) {
      receipts = gone.receipts();
    } else if (message instanceof NodeMessage.Pong pong) {
      receipts = pong.receipts();
    }
    return Lists.transform(receipts, NodeMessage.Receipt::node);
  }
}
