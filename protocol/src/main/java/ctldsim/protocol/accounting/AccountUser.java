package ctldsim.protocol.accounting;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableSet;
import io.soabase.recordbuilder.core.RecordBuilder;

/**
 * A user whom the database knows.
 *
 * @param coordinates the accounts of which the user was made a coordinator, without those below
 * @param defaultWckey empty if there is none
 */
@RecordBuilder
public record AccountUser(
    String name,
    String defaultAccount,
    AccountUser.AdminLevel adminLevel,
    ImmutableSet<String> coordinates,
    ImmutableSet<String> wckeys,
    String defaultWckey) {
  /** A user with nothing else set. */
  public static AccountUser of(String name, String defaultAccount) {
    return new AccountUser(
        name, defaultAccount, AdminLevel.NONE, ImmutableSet.of(), ImmutableSet.of(), "");
  }

  public AccountUserBuilder toBuilder() {
    return AccountUserBuilder.builder(this);
  }

  /** What a user may change in the database. */
  public enum AdminLevel {
    NONE,
    OPERATOR,
    ADMINISTRATOR;

    /** Such as "Operator". */
    public String title() {
      return name().charAt(0) + Ascii.toLowerCase(name().substring(1));
    }
  }
}
