package ctldsim.controller.priority;

import com.google.common.collect.ImmutableList;
import ctldsim.controller.slurmdbd.AccountingDatabase;
import ctldsim.protocol.accounting.Association;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The associations as they compete for shares, which {@code Fairshare=parent} flattens. */
final class ShareTree {
  private record Total(long version, long shares) {}

  private final AccountingDatabase database;
  private final Map<Association.Key, Total> totals = new HashMap<>();

  ShareTree(AccountingDatabase database) {
    this.database = database;
  }

  static boolean followsParent(Association association) {
    return association.shares() == Association.SHARES_OF_PARENT;
  }

  /**
   * An account's children. A child account with Fairshare=parent is replaced by its own children.
   */
  private ImmutableList<Association> rivalsIn(Association account) {
    ImmutableList.Builder<Association> rivals = ImmutableList.builder();
    for (Association child : database.below(account)) {
      if (followsParent(child) && !child.key().isUser()) {
        rivals.addAll(rivalsIn(child));
      } else {
        rivals.add(child);
      }
    }
    return rivals.build();
  }

  /** The nearest account above that has shares of its own; empty for root. */
  Optional<Association> above(Association association) {
    return database.lineOf(association).stream()
        .skip(1)
        .filter(each -> !followsParent(each))
        .findFirst();
  }

  /** sshare asks for this once for each of the account's users. */
  long sharesIn(Association account) {
    long version = database.growth().version();
    Total total = totals.get(account.key());
    if (total == null || total.version() != version) {
      total =
          new Total(
              version,
              rivalsIn(account).stream().mapToLong(rival -> Math.max(0, rival.shares())).sum());
      totals.put(account.key(), total);
    }
    return total.shares();
  }

  /** An association's part of its siblings' shares; with Fairshare=parent, its parent's part. */
  double shareAmongRivals(Association association) {
    Association account = above(association).orElse(null);
    if (account == null) {
      return 0;
    }
    return followsParent(association)
        ? shareAmongRivals(account)
        : ratio((double) association.shares(), (double) sharesIn(account));
  }

  static double ratio(double part, double whole) {
    return whole == 0 ? 0 : part / whole;
  }
}
