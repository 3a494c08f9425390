package ctldsim.common.journal;

import com.google.common.collect.ObjectArrays;
import ctldsim.common.kernel.Clock;
import java.util.Arrays;
import java.util.function.Consumer;

/** Hands every event to its readers as it happens, and keeps nothing itself. */
public final class Journal {
  /** It hears of the events of one {@code kind}, or with {@code isExcepted} of all the others. */
  private record Reader(Consumer<Entry> action, Class<? extends Event> kind, boolean isExcepted) {
    boolean hears(Class<? extends Event> other) {
      return (other == kind) != isExcepted;
    }
  }

  private final Clock clock;
  private Reader[] readers = {};
  private Actor actor = Actor.CONTROLLER;

  public Journal(Clock clock) {
    this.clock = clock;
  }

  public void subscribe(Consumer<Entry> reader) {
    subscribeWithout(Event.class, reader);
  }

  /** Subscribes a reader to one {@code kind} of event, which is a record's class. */
  public void subscribeTo(Class<? extends Event> kind, Consumer<Entry> reader) {
    readers = ObjectArrays.concat(readers, new Reader(reader, kind, /* isExcepted= */ false));
  }

  /** Subscribes a reader that is to hear of all but one {@code kind} of event. */
  public void subscribeWithout(Class<? extends Event> kind, Consumer<Entry> reader) {
    readers = ObjectArrays.concat(readers, new Reader(reader, kind, /* isExcepted= */ true));
  }

  /** Whether any reader would hear of such an event. If none would, it need not be made. */
  public boolean isRead(Class<? extends Event> kind) {
    for (Reader reader : readers) {
      if (reader.hears(kind)) {
        return true;
      }
    }
    return false;
  }

  /** Runs {@code action}, and then drops the readers that it has subscribed. */
  public void withPassingReaders(Runnable action) {
    int lasting = readers.length;
    action.run();
    readers = Arrays.copyOf(readers, lasting);
  }

  /** Runs {@code action}, and puts what it records down to {@code cause}. */
  public void actAs(Actor cause, Runnable action) {
    Actor before = actor;
    actor = cause;
    try {
      action.run();
    } finally {
      actor = before;
    }
  }

  public void record(Event event) {
    record(actor, event);
  }

  public void record(Actor cause, Event event) {
    Entry entry = new Entry(clock.now(), cause, event);
    for (int place = 0; place < readers.length; place++) {
      Reader reader = readers[place];
      if (reader.hears(event.getClass())) {
        reader.action().accept(entry);
      }
    }
  }
}
