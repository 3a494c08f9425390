package ctldsim.protocol.accounting;

import com.google.common.collect.ImmutableSet;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Optional;

/** What a request sets on users. An empty value leaves that setting as it is. */
@RecordBuilder
public record UserSettings(
    String defaultAccount,
    Optional<AccountUser.AdminLevel> adminLevel,
    Optional<NameListEdit> coordinates,
    Optional<NameListEdit> wckeys,
    String defaultWckey) {
  public static final UserSettings NONE =
      new UserSettings("", Optional.empty(), Optional.empty(), Optional.empty(), "");

  public UserSettingsBuilder toBuilder() {
    return UserSettingsBuilder.builder(this);
  }

  /** A user without a default WCKey gets the first one that is given. */
  public AccountUser applyTo(AccountUser old) {
    ImmutableSet<String> keys = wckeys.map(edit -> edit.applyTo(old.wckeys())).orElse(old.wckeys());
    String usualKey = defaultWckey;
    if (!usualKey.isEmpty()) {
      keys = NameListEdit.of("+" + usualKey).applyTo(keys);
    } else {
      usualKey =
          keys.contains(old.defaultWckey())
              ? old.defaultWckey()
              : keys.stream().findFirst().orElse("");
    }
    return new AccountUser(
        old.name(),
        defaultAccount.isEmpty() ? old.defaultAccount() : defaultAccount,
        adminLevel.orElse(old.adminLevel()),
        coordinates.map(edit -> edit.applyTo(old.coordinates())).orElse(old.coordinates()),
        keys,
        usualKey);
  }
}
