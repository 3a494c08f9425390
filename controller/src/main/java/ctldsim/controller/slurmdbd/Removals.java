package ctldsim.controller.slurmdbd;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import com.google.common.collect.SetMultimap;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.accounting.AccountUser;
import ctldsim.protocol.accounting.Association;
import ctldsim.protocol.accounting.ChangedRecords;
import ctldsim.protocol.accounting.DatabaseChange;
import ctldsim.protocol.accounting.DbdErrors;
import ctldsim.protocol.accounting.Qos;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Works out the records that a removal takes, and refuses one that would take what is in use. */
record Removals(AccountingDatabase database, ActiveJobs activeJobs) {
  ChangedRecords of(DatabaseChange.RemoveAssociations request) {
    List<Association> tops = new AssociationSearch(database, request.query()).associations();
    if (tops.contains(database.root())) {
      throw new SlurmRefusal(DbdErrors.REMOVES_ROOT);
    }
    ImmutableSet<Association> removed =
        tops.stream().flatMap(top -> database.subtree(top).stream()).collect(toImmutableSet());
    activeJobs.requireNone(
        job -> database.associationOf(job).filter(removed::contains).isPresent());
    SetMultimap<String, String> keptAccounts = HashMultimap.create();
    database.tree().stream()
        .filter(each -> !removed.contains(each))
        .forEach(each -> keptAccounts.put(each.key().user(), each.key().account()));
    database.allUsers().forEach(user -> requireDefault(user, keptAccounts.get(user.name())));
    return ChangedRecords.builder()
        .associations(removed.asList())
        .accounts(
            database.allAccounts().stream()
                .filter(account -> !keptAccounts.containsEntry("", account.name()))
                .collect(toImmutableList()))
        .users(
            database.allUsers().stream()
                .filter(user -> !keptAccounts.containsKey(user.name()))
                .collect(toImmutableList()))
        .build();
  }

  /** A user who keeps any association must keep one in the default account. */
  private void requireDefault(AccountUser user, Set<String> keptAccounts) {
    if (!keptAccounts.isEmpty() && !keptAccounts.contains(user.defaultAccount())) {
      throw new SlurmRefusal(
          DbdErrors.REMOVES_DEFAULT_ACCOUNT,
          String.format(
              Locale.ROOT,
              "C = %-15s A = %-10s U = %s",
              database.clusterName(),
              user.defaultAccount(),
              user.name()));
    }
  }

  ChangedRecords of(DatabaseChange.RemoveQos request) {
    ImmutableList<Qos> removed = new QosSearch(database, request.query()).qos();
    List<String> names = Lists.transform(removed, Qos::name);
    activeJobs.requireNone(job -> names.contains(job.request().qos()));
    if (database.tree().stream().anyMatch(each -> names.contains(each.defaultQos()))) {
      throw new SlurmRefusal(DbdErrors.LOSES_DEFAULT_QOS);
    }
    return ChangedRecords.builder().qos(removed).build();
  }
}
