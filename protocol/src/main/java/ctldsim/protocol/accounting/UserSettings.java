package ctldsim.protocol.accounting;

import java.util.Optional;

/** What a request sets on users. An empty value leaves that setting as it is. */
public record UserSettings(String defaultAccount, Optional<AccountUser.AdminLevel> adminLevel) {
  public static final UserSettings NONE = new UserSettings("", Optional.empty());

  public AccountUser applyTo(AccountUser old) {
    return new AccountUser(
        old.name(),
        defaultAccount.isEmpty() ? old.defaultAccount() : defaultAccount,
        adminLevel.orElse(old.adminLevel()));
  }
}
