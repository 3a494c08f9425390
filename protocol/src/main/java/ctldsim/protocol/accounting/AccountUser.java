package ctldsim.protocol.accounting;

/** A user whom the database knows. */
public record AccountUser(String name, String defaultAccount, AccountUser.AdminLevel adminLevel) {
  /** What a user may change in the database. */
  public enum AdminLevel {
    NONE,
    OPERATOR,
    ADMINISTRATOR
  }
}
