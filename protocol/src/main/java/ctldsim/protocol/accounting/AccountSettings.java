package ctldsim.protocol.accounting;

import java.util.Optional;

/** What a request sets on accounts. An empty text leaves that setting as it is. */
public record AccountSettings(
    String description, String organization, Optional<Boolean> usersAreCoords) {
  public static final AccountSettings NONE = new AccountSettings("", "", Optional.empty());

  public Account applyTo(Account old) {
    return new Account(
        old.name(),
        description.isEmpty() ? old.description() : description,
        organization.isEmpty() ? old.organization() : organization,
        usersAreCoords.orElse(old.usersAreCoords()));
  }
}
