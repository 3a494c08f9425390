package ctldsim.runner.live;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** What the cluster has yet to tell one caller, in order. */
final class Outbox {
  /** A real task waits while its srun is so many characters behind. */
  private static final int ROOM = 1 << 20;

  /** One of the orders that command.sh knows. Those for a stream come with a text. */
  record Order(String words, StringBuilder text) {}

  private final Deque<Order> orders = new ArrayDeque<>();
  private long characters;
  private boolean closed;

  synchronized void add(String words, String text) {
    if (closed) {
      return;
    }
    if (orders.isEmpty() || !orders.getLast().words().equals(words)) {
      orders.add(new Order(words, new StringBuilder()));
    }
    orders.getLast().text().append(text);
    characters += text.length();
    notifyAll();
  }

  /** Takes no more orders. */
  synchronized void close() {
    closed = true;
    notifyAll();
  }

  /** Waits for the next order. Empty once the outbox is closed and has none left. */
  synchronized Optional<Order> take() throws InterruptedException {
    while (orders.isEmpty() && !closed) {
      wait();
    }
    Optional<Order> next = Optional.ofNullable(orders.poll());
    next.ifPresent(order -> characters -= order.text().length());
    notifyAll();
    return next;
  }

  synchronized void awaitRoom() throws InterruptedException {
    while (characters > ROOM && !closed) {
      wait();
    }
  }
}
