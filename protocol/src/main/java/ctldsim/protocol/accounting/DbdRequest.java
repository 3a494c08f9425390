package ctldsim.protocol.accounting;

import com.google.common.collect.ImmutableList;

/**
 * Something that a client asks of slurmdbd: one of the questions here, which anyone may ask, or a
 * {@link DatabaseChange}.
 *
 * @param <R> the type of the answer
 */
public interface DbdRequest<R> {
  /** The associations in the order of the tree. */
  record ListAssociations(AssociationQuery query)
      implements DbdRequest<ImmutableList<AssociationView>> {}

  /** The accounts that have a chosen association, by name. */
  record ListAccounts(AssociationQuery query) implements DbdRequest<ImmutableList<Account>> {}

  /** The users that have a chosen association, by name. */
  record ListUsers(AssociationQuery query) implements DbdRequest<ImmutableList<AccountUser>> {}

  /** The QOS, oldest first. */
  record ListQos(QosQuery query) implements DbdRequest<ImmutableList<QosView>> {}

  /** Every coordinator of every account, by user and then by account. */
  record ListCoordinators() implements DbdRequest<ImmutableList<Coordinator>> {}

  record ShowCluster() implements DbdRequest<ClusterView> {}

  /** The recorded runs of jobs, by the time of their submission. */
  record ListRuns(RunQuery query) implements DbdRequest<ImmutableList<RunView>> {}

  /** Answers or refuses as {@code change} would, and changes nothing. */
  record Preview(DatabaseChange change) implements DbdRequest<ChangedRecords> {}
}
