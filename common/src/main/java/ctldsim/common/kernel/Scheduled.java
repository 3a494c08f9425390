package ctldsim.common.kernel;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** An action that the {@link EventLoop} will run, unless it is cancelled first. */
public final class Scheduled implements Comparable<Scheduled> {
  final long time;
  private final long order;
  private @Nullable Runnable action;

  Scheduled(long time, Phase phase, long sequence, Runnable action) {
    this.time = time;
    this.order = sequence | (long) rank(phase) << 60;
    this.action = action;
  }

  @SuppressWarnings("EnumOrdinal") // The phases are declared in their order.
  private static int rank(Phase phase) {
    return phase.ordinal();
  }

  public long time() {
    return time;
  }

  public boolean isPending() {
    return action != null;
  }

  public void cancel() {
    action = null;
  }

  void run() {
    Runnable due = requireNonNull(action);
    action = null;
    due.run();
  }

  @Override
  public int compareTo(Scheduled other) {
    return time != other.time ? Long.compare(time, other.time) : Long.compare(order, other.order);
  }
}
