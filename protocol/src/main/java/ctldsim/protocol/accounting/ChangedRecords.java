package ctldsim.protocol.accounting;

import com.google.common.collect.ImmutableList;
import io.soabase.recordbuilder.core.RecordBuilder;

/**
 * The records that a {@link DatabaseChange} stores, as they then are, or those that it removes.
 *
 * @param heirs the associations below {@code associations} that inherit one of the new settings
 */
@RecordBuilder
public record ChangedRecords(
    ImmutableList<Account> accounts,
    ImmutableList<AccountUser> users,
    ImmutableList<Association> associations,
    ImmutableList<Association.Key> heirs,
    ImmutableList<Qos> qos) {

  /** A builder that starts with no record. */
  public static ChangedRecordsBuilder builder() {
    return ChangedRecordsBuilder.builder()
        .accounts(ImmutableList.of())
        .users(ImmutableList.of())
        .associations(ImmutableList.of())
        .heirs(ImmutableList.of())
        .qos(ImmutableList.of());
  }

  public boolean isEmpty() {
    return accounts.isEmpty() && users.isEmpty() && associations.isEmpty() && qos.isEmpty();
  }
}
