package ctldsim.nodesim.ledger;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import java.util.Set;

/** The answer to a request: granted, or refused for each of {@code refusals}. */
public record Decision(Set<Refusal> refusals) {
  static final Decision GRANTED = new Decision(ImmutableSet.of());

  /** Keeps an immutable copy, in the order of {@link Refusal}. */
  public Decision {
    refusals = Sets.immutableEnumSet(refusals);
  }

  public boolean granted() {
    return refusals.isEmpty();
  }
}
