package ctldsim.common.kernel;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import ctldsim.common.effort.Chore;
import ctldsim.common.effort.Effort;
import java.util.ArrayDeque;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Runs actions in the order of their time, then their {@link Phase}, then their arrival. */
public final class EventLoop implements Clock {
  private final Queue<Scheduled> queue = new PriorityQueue<>();

  /** Most actions are {@link #post}ed. They come in order, and need no place in a long queue. */
  private final Queue<Scheduled> posted = new ArrayDeque<>();

  private final Effort effort = new Effort();
  private final ClockStart start;
  private long now;
  private long sequence;
  private long eventsRun;

  public EventLoop() {
    this(ClockStart.DEFAULT);
  }

  public EventLoop(ClockStart start) {
    this.start = start;
    this.now = start.moment();
  }

  @Override
  public ClockStart start() {
    return start;
  }

  @Override
  public long now() {
    return now;
  }

  /** How many actions have run. */
  public long eventsRun() {
    return eventsRun;
  }

  /** The work that the actions have done. */
  public Effort effort() {
    return effort;
  }

  /** Schedules {@code action}. One that is due {@link #NEVER} is not kept. */
  @CanIgnoreReturnValue
  public Scheduled at(long time, Phase phase, Runnable action) {
    checkArgument(time >= now, "%s is in the past", time);
    Scheduled scheduled = new Scheduled(time, phase, sequence++, action);
    if (time < NEVER) {
      (time == now && phase == Phase.WORLD ? posted : queue).add(scheduled);
    }
    return scheduled;
  }

  @CanIgnoreReturnValue
  public Scheduled after(long seconds, Runnable action) {
    return at(now + seconds, Phase.WORLD, action);
  }

  /** Runs {@code action} in this second, once the present action and those before it are done. */
  @CanIgnoreReturnValue
  public Scheduled post(Runnable action) {
    return at(now, Phase.WORLD, action);
  }

  /** When the next action is due, or {@link #NEVER}. */
  public long nextTime() {
    Scheduled next = withNext().peek();
    return next == null ? NEVER : next.time;
  }

  /** That of the two queues whose first action comes first. */
  private Queue<Scheduled> withNext() {
    Scheduled first = firstPending(posted);
    Scheduled other = firstPending(queue);
    return first != null && (other == null || first.compareTo(other) < 0) ? posted : queue;
  }

  private static @Nullable Scheduled firstPending(Queue<Scheduled> actions) {
    Scheduled first = actions.peek();
    while (first != null && !first.isPending()) {
      actions.remove();
      first = actions.peek();
    }
    return first;
  }

  /**
   * Runs the next action if it is due by {@code limit}, and otherwise moves the clock there.
   *
   * @return whether an action ran
   */
  public boolean runNext(long limit) {
    Queue<Scheduled> actions = withNext();
    Scheduled next = actions.peek();
    if (next == null || next.time > limit) {
      if (limit < NEVER) {
        now = Math.max(now, limit);
      }
      return false;
    }
    now = next.time;
    eventsRun++;
    effort.spend(Chore.EVENT);
    actions.remove().run();
    return true;
  }

  /** Runs everything that is due by {@code time}, and leaves the clock there. */
  public void runUntil(long time) {
    boolean more = true;
    while (more) {
      more = runNext(time);
    }
  }
}
