package ctldsim.common.journal;

import ctldsim.common.kernel.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Hands every event to its readers as it happens, and keeps nothing itself. */
public final class Journal {
  private final Clock clock;
  private final List<Consumer<Entry>> readers = new ArrayList<>();
  private Actor actor = Actor.CONTROLLER;

  public Journal(Clock clock) {
    this.clock = clock;
  }

  public void subscribe(Consumer<Entry> reader) {
    readers.add(reader);
  }

  /** Runs {@code action}, and then drops the readers that it has subscribed. */
  public void withPassingReaders(Runnable action) {
    int lasting = readers.size();
    action.run();
    readers.subList(lasting, readers.size()).clear();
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
    for (Consumer<Entry> reader : readers) {
      reader.accept(entry);
    }
  }
}
