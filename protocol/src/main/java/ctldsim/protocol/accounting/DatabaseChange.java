package ctldsim.protocol.accounting;

import com.google.common.collect.ImmutableList;
import java.util.Optional;

/**
 * A request that changes the database, entirely or not at all. To add what exists already is no
 * error: it is left as it is, and out of the answer.
 */
public interface DatabaseChange extends DbdRequest<ChangedRecords> {
  /** Puts a user into an account with nothing set, and the account under root if it is new. */
  static ImmutableList<DatabaseChange> enrolling(String user, String account) {
    ImmutableList<String> accounts = ImmutableList.of(account);
    return ImmutableList.of(
        new AddAccounts(accounts, AccountSettings.NONE, AssociationSettings.NONE),
        new AddUsers(
            ImmutableList.of(user),
            accounts,
            ImmutableList.of(),
            UserSettings.NONE,
            AssociationSettings.NONE));
  }

  /** Lets an association use a QOS, which is added with nothing set if it is new. */
  static ImmutableList<DatabaseChange> allowing(Association.Key key, String qos) {
    return ImmutableList.of(
        new AddQos(ImmutableList.of(qos), QosSettings.NONE),
        new ModifyAssociations(
            AssociationQuery.of(key),
            AssociationSettings.NONE.toBuilder()
                .qos(Optional.of(NameListEdit.of("+" + qos)))
                .build()));
  }

  record AddAccounts(
      ImmutableList<String> names, AccountSettings account, AssociationSettings association)
      implements DatabaseChange {}

  /**
   * Gives each user an association in each account that exists, and adds the users that are new.
   *
   * @param partitions none for an association that holds in every partition
   */
  record AddUsers(
      ImmutableList<String> names,
      ImmutableList<String> accounts,
      ImmutableList<String> partitions,
      UserSettings user,
      AssociationSettings association)
      implements DatabaseChange {}

  record AddQos(ImmutableList<String> names, QosSettings settings) implements DatabaseChange {}

  record ModifyAccounts(AssociationQuery query, AccountSettings settings)
      implements DatabaseChange {}

  record ModifyUsers(AssociationQuery query, UserSettings settings) implements DatabaseChange {}

  record ModifyAssociations(AssociationQuery query, AssociationSettings settings)
      implements DatabaseChange {}

  record ModifyQos(QosQuery query, QosSettings settings) implements DatabaseChange {}

  /**
   * Stores records as they are, as {@code sacctmgr load} does. A parent comes before its children.
   */
  record StoreRecords(ChangedRecords records) implements DatabaseChange {}

  /** Clears the usage of the chosen associations and those below them, as RawUsage=0 does. */
  record ResetUsage(AssociationQuery query) implements DatabaseChange {}

  /** Sets the billed seconds of the chosen QOS. */
  record SetQosUsage(QosQuery query, double rawUsage) implements DatabaseChange {}

  /** Removes associations with all below them, and the accounts and users that then have none. */
  record RemoveAssociations(AssociationQuery query) implements DatabaseChange {}

  /** Removes QOS, also from the associations and the other QOS that name them. */
  record RemoveQos(QosQuery query) implements DatabaseChange {}
}
