package ctldsim.controller.slurmdbd;

import ctldsim.protocol.accounting.Association;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How the tree of associations has changed, as far as shares go. It mostly only grows, and whoever
 * keeps a copy of it can then add just the new ones.
 */
public final class TreeGrowth {
  private final List<Association> added = new ArrayList<>();
  private long version;

  TreeGrowth() {}

  void stored(@Nullable Association before, Association next) {
    if (before == null) {
      added.add(next);
      version++;
    } else if (before.shares() != next.shares() || !before.parent().equals(next.parent())) {
      reshaped();
    }
  }

  void reshaped() {
    added.clear();
    version++;
  }

  /** A number that grows with each change. */
  public long version() {
    return version;
  }

  /** Those added since that version, each after its parent; empty if more than that has changed. */
  public Optional<List<Association>> addedSince(long known) {
    long first = added.size() - (version - known);
    return first < 0 ? Optional.empty() : Optional.of(added.subList((int) first, added.size()));
  }
}
