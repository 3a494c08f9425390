package ctldsim.controller.slurmdbd;

import ctldsim.common.process.User;
import ctldsim.protocol.accounting.AccountUser;
import org.jspecify.annotations.Nullable;

/** Who may do more than handle their own jobs: root, users with an AdminLevel, and coordinators. */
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

  /** Whether the user is a coordinator of the account, or of one above it. */
  public boolean coordinates(User user, @Nullable String account) {
    return account != null && new Coordinators(database).coordinates(user.name(), account);
  }

  private boolean hasAtLeast(User user, AccountUser.AdminLevel least) {
    return user.isRoot()
        || database
            .user(user.name())
            .filter(known -> known.adminLevel().compareTo(least) >= 0)
            .isPresent();
  }
}
