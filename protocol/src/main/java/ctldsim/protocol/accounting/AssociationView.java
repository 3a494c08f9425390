package ctldsim.protocol.accounting;

import java.util.Optional;

/**
 * An association as slurmdbd reports it.
 *
 * @param parentId 0 for root
 * @param lineage its path from root, such as {@code /lab/0-ann/}
 * @param own what is set on it itself
 * @param inForce the same with what it inherits
 */
public record AssociationView(
    long id,
    long parentId,
    String lineage,
    Association own,
    Association inForce,
    Account account,
    Optional<AccountUser> user) {

  public Association.Key key() {
    return own.key();
  }

  /** Whether it is a user's, in that user's default account. */
  public boolean isDefault() {
    return user.filter(known -> known.defaultAccount().equals(account.name())).isPresent();
  }
}
