package ctldsim.nodesim.ledger;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Admits requests against a node's {@link Inventory}. It is safe to call from several threads.
 *
 * <p>A physical GPU and its partitions are one conflict domain: the whole GPU blocks every
 * partition, any partition blocks the whole GPU, and different partitions coexist.
 *
 * @param <O> what identifies an owner: any immutable value
 */
public final class Ledger<O> {
  private final Inventory inventory;
  private final Usage usage;
  private final Map<O, Request> reservations = new LinkedHashMap<>();

  public Ledger(Inventory inventory) {
    this.inventory = inventory;
    this.usage = new Usage(inventory);
  }

  public Inventory inventory() {
    return inventory;
  }

  /** What {@link #reserve} would answer on an empty node. It reserves nothing. */
  public Decision couldEverFit(Request request) {
    return new Usage(inventory).decide(request, /* ownerHolds= */ false);
  }

  /** Takes all of {@code request} for {@code owner}, or nothing. */
  public synchronized Decision reserve(O owner, Request request) {
    Decision decision = usage.decide(request, reservations.containsKey(requireNonNull(owner)));
    if (decision.granted()) {
      reservations.put(owner, request);
      usage.add(request, 1);
    }
    return decision;
  }

  /** Frees what {@code owner} holds, and returns false if that was nothing. */
  public synchronized boolean release(O owner) {
    Request held = reservations.remove(owner);
    if (held != null) {
      usage.add(held, -1);
    }
    return held != null;
  }

  /** A snapshot of the active reservations, oldest first. */
  public synchronized Map<O, Request> reservations() {
    return ImmutableMap.copyOf(reservations);
  }
}
