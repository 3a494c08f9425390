package ctldsim.nodesim.ledger;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a {@link Ledger} does, without its lock, for a slurmd that runs on one thread. */
public final class Bookings<O> {
  private final Inventory inventory;
  private final Usage usage;

  // Most nodes have one job at a time, and a map for it costs a wide job dearly. So a reservation
  // that finds no other is kept here, and is the oldest.
  private @Nullable O firstOwner;
  private @Nullable Request first;
  private @Nullable Map<O, Request> later;

  public Bookings(Inventory inventory) {
    this.inventory = inventory;
    this.usage = new Usage(inventory);
  }

  public Inventory inventory() {
    return inventory;
  }

  /** See {@link Ledger#reserve}. */
  public Decision reserve(O owner, Request request) {
    boolean holds = isFirst(requireNonNull(owner)) || (later != null && later.containsKey(owner));
    Decision decision = usage.decide(request, holds);
    if (!decision.granted()) {
      return decision;
    }
    if (first == null && later == null) {
      firstOwner = owner;
      first = request;
    } else {
      later = later == null ? new LinkedHashMap<>() : later;
      later.put(owner, request);
    }
    usage.add(request, 1);
    return decision;
  }

  private boolean isFirst(O owner) {
    return firstOwner != null && firstOwner.equals(owner);
  }

  /** See {@link Ledger#release}. */
  public boolean release(O owner) {
    Request held = null;
    if (isFirst(owner)) {
      held = first;
      firstOwner = null;
      first = null;
    } else if (later != null) {
      held = later.remove(owner);
      later = later.isEmpty() ? null : later;
    }
    if (held != null) {
      usage.add(held, -1);
    }
    return held != null;
  }

  /** See {@link Ledger#reservations}. */
  public Map<O, Request> reservations() {
    ImmutableMap.Builder<O, Request> all = ImmutableMap.builder();
    if (firstOwner != null) {
      all.put(firstOwner, requireNonNull(first));
    }
    return (later == null ? all : all.putAll(later)).buildOrThrow();
  }
}
