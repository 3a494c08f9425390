package ctldsim.controller.priority;

import static java.util.Objects.requireNonNull;

import ctldsim.controller.slurmdbd.AccountingDatabase;
import ctldsim.protocol.accounting.Association;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The associations and their usage as they were at the end of the last period. It is kept from one
 * period to the next for as long as the database only adds to the tree.
 */
final class SettledTree {
  /** One association. */
  final class Branch {
    /** A number of its own, below {@link #size}. */
    final int row;

    final boolean isUser;
    final long shares;

    /** The nearest account above that has shares of its own; null for root. */
    final @Nullable Branch above;

    /** An account's children, with those of a child that has Fairshare=parent in its place. */
    final List<Branch> rivals;

    double sharesOfRivals;
    long users;

    // FairTree sorts rivals in place, and notes here what it has found in the present period.
    double level;
    int place;
    long usersAhead;

    private Branch(Association association, @Nullable Branch above) {
      this.row = database.usage().of(association.key()).row();
      this.isUser = association.key().isUser();
      this.shares = association.shares();
      this.above = above;
      this.rivals = isUser ? List.of() : new ArrayList<>();
    }

    double billed() {
      return billed[row];
    }

    boolean followsParent() {
      return shares == Association.SHARES_OF_PARENT;
    }

    /** Whether it is an account whose children compete in its place. */
    private boolean isFlattened() {
      return !isUser && followsParent() && above != null;
    }
  }

  private final AccountingDatabase database;
  private final Map<Association.Key, Branch> branches = new HashMap<>();
  private long version = -1;
  private double[] billed = new double[0];

  SettledTree(AccountingDatabase database) {
    this.database = database;
  }

  Branch root() {
    return requireNonNull(branches.get(Association.Key.ROOT));
  }

  /** An association that competes for shares, if it was there at the end of the last period. */
  Optional<Branch> rival(Association.Key key) {
    return Optional.ofNullable(branches.get(key))
        .filter(branch -> branch.above != null && !branch.isFlattened());
  }

  int size() {
    return billed.length;
  }

  /** Takes the database's present state, and says whether the tree has changed. */
  boolean settle() {
    long known = version;
    version = database.growth().version();
    Optional<List<Association>> added = database.growth().addedSince(known);
    if (added.isEmpty()) {
      branches.clear();
    }
    added.orElseGet(database::tree).forEach(this::add);
    billed = database.usage().allBilled();
    return version != known;
  }

  private void add(Association association) {
    Branch parent = branches.get(Association.Key.ofAccount(association.parent()));
    Branch above = parent != null && parent.isFlattened() ? parent.above : parent;
    Branch branch = new Branch(association, above);
    branches.put(association.key(), branch);
    if (above != null && !branch.isFlattened()) {
      above.rivals.add(branch);
      above.sharesOfRivals += (double) Math.max(0, branch.shares);
    }
    for (Branch each = branch; branch.isUser && each != null; each = each.above) {
      each.users++;
    }
  }
}
