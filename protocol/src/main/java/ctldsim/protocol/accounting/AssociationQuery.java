package ctldsim.protocol.accounting;

import com.google.common.collect.ImmutableList;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Collection;
import java.util.Optional;

/**
 * Chooses associations. An empty list chooses all, and an empty name those without a user or a
 * partition. Names match in any case.
 *
 * @param qos those that may use one of these
 * @param onlyDefaults only those of users in their default accounts
 * @param withSubAccounts also those below {@code accounts}
 */
@RecordBuilder
public record AssociationQuery(
    AssociationQuery.Owner owner,
    ImmutableList<String> clusters,
    ImmutableList<String> accounts,
    ImmutableList<String> users,
    ImmutableList<String> partitions,
    ImmutableList<String> parents,
    ImmutableList<String> qos,
    ImmutableList<String> defaultAccounts,
    ImmutableList<String> descriptions,
    ImmutableList<String> organizations,
    ImmutableList<Long> ids,
    Optional<AccountUser.AdminLevel> adminLevel,
    boolean onlyDefaults,
    boolean withSubAccounts,
    boolean withDeleted) {

  /** Whose associations are wanted. */
  public enum Owner {
    ANY,
    ACCOUNT,
    USER
  }

  public static final AssociationQuery ALL =
      AssociationQueryBuilder.builder()
          .owner(Owner.ANY)
          .clusters(ImmutableList.of())
          .accounts(ImmutableList.of())
          .users(ImmutableList.of())
          .partitions(ImmutableList.of())
          .parents(ImmutableList.of())
          .qos(ImmutableList.of())
          .defaultAccounts(ImmutableList.of())
          .descriptions(ImmutableList.of())
          .organizations(ImmutableList.of())
          .ids(ImmutableList.of())
          .adminLevel(Optional.empty())
          .build();

  /** Chooses exactly one association. */
  public static AssociationQuery of(Association.Key key) {
    return ALL.toBuilder()
        .accounts(ImmutableList.of(key.account()))
        .users(ImmutableList.of(key.user()))
        .partitions(ImmutableList.of(key.partition()))
        .build();
  }

  public static AssociationQuery ofUsers(Collection<String> names) {
    return ALL.toBuilder().users(ImmutableList.copyOf(names)).build();
  }

  public AssociationQueryBuilder toBuilder() {
    return AssociationQueryBuilder.builder(this);
  }

  public AssociationQuery ownedBy(Owner wanted) {
    return toBuilder().owner(wanted).build();
  }
}
