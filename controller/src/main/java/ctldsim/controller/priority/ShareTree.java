package ctldsim.controller.priority;

import com.google.common.collect.ImmutableList;
import ctldsim.controller.slurmdbd.AccountingDatabase;
import ctldsim.protocol.accounting.Association;
import java.util.Optional;

/** The associations as they compete for shares, which {@code Fairshare=parent} flattens. */
final class ShareTree {
  private final AccountingDatabase database;

  ShareTree(AccountingDatabase database) {
    this.database = database;
  }

  static boolean followsParent(Association association) {
    return association.shares() == Association.SHARES_OF_PARENT;
  }

  /**
   * An account's children. A child account with Fairshare=parent is replaced by its own children.
   */
  ImmutableList<Association> rivalsIn(Association account) {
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

  long sharesIn(Association account) {
    return rivalsIn(account).stream().mapToLong(rival -> Math.max(0, rival.shares())).sum();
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
