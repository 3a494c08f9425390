package ctldsim.commands.sacctmgr;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import ctldsim.common.process.User;
import ctldsim.protocol.accounting.Account;
import ctldsim.protocol.accounting.AccountUser;
import ctldsim.protocol.accounting.Association;
import ctldsim.protocol.accounting.AssociationQuery;
import ctldsim.protocol.accounting.AssociationView;
import ctldsim.protocol.accounting.ChangedRecords;
import ctldsim.protocol.accounting.DbdRequest;
import ctldsim.protocol.accounting.Qos;
import ctldsim.protocol.accounting.QosQuery;
import ctldsim.protocol.accounting.QosView;
import ctldsim.protocol.accounting.Slurmdbd;
import java.util.LinkedHashMap;
import java.util.Map;

/** A copy of the database's records, which a file's lines change before any is stored. */
final class RecordDraft {
  final Map<String, Qos> qos = new LinkedHashMap<>();
  final Map<String, Account> accounts = new LinkedHashMap<>();
  final Map<String, AccountUser> users = new LinkedHashMap<>();

  /** A parent comes before its children. */
  final Map<Association.Key, Association> associations = new LinkedHashMap<>();

  RecordDraft(Slurmdbd slurmdbd, User caller) {
    for (QosView view : slurmdbd.handle(caller, new DbdRequest.ListQos(QosQuery.ALL))) {
      qos.put(view.qos().name(), view.qos());
    }
    for (AssociationView view :
        slurmdbd.handle(caller, new DbdRequest.ListAssociations(AssociationQuery.ALL))) {
      associations.put(view.key(), view.own());
      accounts.put(view.account().name(), view.account());
      view.user().ifPresent(user -> users.put(user.name(), user));
    }
  }

  /** Whether {@code account} is {@code top}, or lies at any depth below it. */
  boolean isWithin(String account, String top) {
    Association own = associations.get(Association.Key.ofAccount(account));
    return account.equals(top) || (own != null && isWithin(own.parent(), top));
  }

  /** The records that {@code before} lacks, or has with other settings. */
  ChangedRecords changedFrom(RecordDraft before) {
    return ChangedRecords.builder()
        .qos(changed(qos, before.qos))
        .accounts(changed(accounts, before.accounts))
        .users(changed(users, before.users))
        .associations(changed(associations, before.associations))
        .build();
  }

  private static <K, V> ImmutableList<V> changed(Map<K, V> now, Map<K, V> before) {
    return now.entrySet().stream()
        .filter(entry -> !entry.getValue().equals(before.get(entry.getKey())))
        .map(Map.Entry::getValue)
        .collect(toImmutableList());
  }
}
