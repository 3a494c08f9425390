package ctldsim.protocol.accounting;

import com.google.common.base.Ascii;

/** A user whom the database knows. */
public record AccountUser(String name, String defaultAccount, AccountUser.AdminLevel adminLevel) {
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
