package ctldsim.controller.slurmdbd;

import ctldsim.common.process.User;
import ctldsim.protocol.accounting.AccountUser;

/** Who may do more than handle their own jobs: root, and users with an AdminLevel. */
public final class Privileges {
  private final AccountingDatabase database;

  public Privileges(AccountingDatabase database) {
    this.database = database;
  }

  /** Whether the user is root or has {@code AdminLevel=Administrator}. */
  public boolean isAdministrator(User user) {
    return hasAtLeast(user, AccountUser.AdminLevel.ADMINISTRATOR);
  }

  /** Whether the user is an administrator or has {@code AdminLevel=Operator}. */
  public boolean isOperator(User user) {
    return hasAtLeast(user, AccountUser.AdminLevel.OPERATOR);
  }

  private boolean hasAtLeast(User user, AccountUser.AdminLevel least) {
    return user.isRoot()
        || database
            .user(user.name())
            .filter(known -> known.adminLevel().compareTo(least) >= 0)
            .isPresent();
  }
}
