package ctldsim.nodesim.ledger;

import java.util.Map;

/**
 * Admits requests against a node's {@link Inventory}. It is safe to call from several threads: it
 * puts a lock around {@link Bookings}, which keep the books.
 *
 * <p>A physical GPU and its partitions are one conflict domain: the whole GPU blocks every
 * partition, any partition blocks the whole GPU, and different partitions coexist.
 *
 * @param <O> what identifies an owner: any immutable value
 */
public final class Ledger<O> {
  private final Bookings<O> bookings;

  public Ledger(Inventory inventory) {
    this.bookings = new Bookings<>(inventory);
  }

  public Inventory inventory() {
    return bookings.inventory();
  }

  /** What {@link #reserve} would answer on an empty node. It reserves nothing. */
  public Decision couldEverFit(Request request) {
    return new Usage(inventory()).decide(request, /* ownerHolds= */ false);
  }

  /** Takes all of {@code request} for {@code owner}, or nothing. */
  public synchronized Decision reserve(O owner, Request request) {
    return bookings.reserve(owner, request);
  }

  /** Frees what {@code owner} holds, and returns false if that was nothing. */
  public synchronized boolean release(O owner) {
    return bookings.release(owner);
  }

  /** A snapshot of the active reservations, oldest first. */
  public synchronized Map<O, Request> reservations() {
    return bookings.reservations();
  }
}
