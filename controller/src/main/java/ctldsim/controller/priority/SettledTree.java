package ctldsim.controller.priority;

import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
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
 * period to the next, since few of a large site's accounts change in between.
 */
final class SettledTree {
  /** One association. */
  final class Branch {
    /** A number of its own, below {@link #size}. */
    final int row;

    private final boolean isUser;
    private Association association;
    private long shares;
    private ImmutableList<Association> listed = ImmutableList.of();
    private List<Branch> children = ImmutableList.of();
    private long revision = -1;

    /** An account's children, with those of a child that has Fairshare=parent in its place. */
    List<Branch> rivals = ImmutableList.of();

    /** The account among whose {@code rivals} it is; null for root and for a flattened account. */
    @Nullable Branch above;

    double sharesOfRivals;
    long users;

    private Branch(Association association) {
      this.association = association;
      this.row = database.usage().of(association.key()).row();
      this.isUser = association.key().isUser();
      this.users = isUser ? 1 : 0;
    }

    double billed() {
      return billed[row];
    }

    long shares() {
      return shares;
    }

    boolean isUser() {
      return isUser;
    }

    boolean followsParent() {
      return shares == Association.SHARES_OF_PARENT;
    }
  }

  private final AccountingDatabase database;
  private final Map<Association.Key, Branch> branches = new HashMap<>();
  private double[] billed = new double[0];
  final Branch root;

  SettledTree(AccountingDatabase database) {
    this.database = database;
    this.root = branchOf(database.root());
  }

  /** An association that competes for shares, if it was there at the end of the last period. */
  Optional<Branch> rival(Association.Key key) {
    return Optional.ofNullable(branches.get(key)).filter(branch -> branch.above != null);
  }

  int size() {
    return billed.length;
  }

  /** Takes the database's present state, and says whether any association has changed. */
  boolean settle() {
    long before = root.revision;
    settle(root);
    billed = database.usage().allBilled();
    return root.revision != before;
  }

  /** Takes an account's present state, and says whether its rivals have changed. */
  @CanIgnoreReturnValue
  @SuppressWarnings("ReferenceEquality") // The database makes a new list when a child changes.
  private boolean settle(Branch account) {
    long revision = database.revisionBelow(account.association);
    if (revision == account.revision) {
      return false;
    }
    account.revision = revision;
    ImmutableList<Association> listed = database.below(account.association);
    boolean changed = listed != account.listed;
    if (changed) {
      account.children.forEach(this::forgetIfRemoved);
      account.listed = listed;
      account.children = listed.stream().map(this::branchOf).toList();
    }
    account.users = 0;
    for (Branch child : account.children) {
      if (!child.isUser() && settle(child) && child.followsParent()) {
        changed = true;
      }
      account.users += child.users;
    }
    if (changed) {
      listRivals(account);
    }
    return changed;
  }

  private void forgetIfRemoved(Branch branch) {
    if (database.association(branch.association.key()).isEmpty()) {
      branches.remove(branch.association.key());
      branch.children.forEach(this::forgetIfRemoved);
    }
  }

  private static void listRivals(Branch account) {
    account.rivals = new ArrayList<>();
    addRivals(account, account);
    account.sharesOfRivals =
        (double) account.rivals.stream().mapToLong(rival -> Math.max(0, rival.shares())).sum();
  }

  /** It also renews the lists of the accounts below, of which one may just have got shares. */
  private static void addRivals(Branch from, Branch account) {
    for (Branch child : from.children) {
      boolean flattened = !child.isUser() && child.followsParent();
      if (flattened) {
        child.above = null;
        addRivals(child, account);
      } else {
        if (child.above == null && !child.isUser()) {
          listRivals(child);
        }
        child.above = account;
        account.rivals.add(child);
      }
    }
  }

  private Branch branchOf(Association association) {
    Branch branch = branches.computeIfAbsent(association.key(), key -> new Branch(association));
    branch.association = association;
    branch.shares = association.shares();
    return branch;
  }
}
