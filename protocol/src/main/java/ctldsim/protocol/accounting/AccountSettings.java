package ctldsim.protocol.accounting;

/** What a request sets on accounts. An empty text leaves that setting as it is. */
public record AccountSettings(String description, String organization) {
  public static final AccountSettings NONE = new AccountSettings("", "");

  public Account applyTo(Account old) {
    return new Account(
        old.name(),
        description.isEmpty() ? old.description() : description,
        organization.isEmpty() ? old.organization() : organization);
  }
}
