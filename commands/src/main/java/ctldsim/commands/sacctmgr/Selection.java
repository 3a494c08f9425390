package ctldsim.commands.sacctmgr;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import ctldsim.commands.report.Keyword;
import ctldsim.common.error.NotModelledException;
import ctldsim.controller.slurmdbd.AccountingDatabase;
import ctldsim.protocol.accounting.Account;
import ctldsim.protocol.accounting.AccountUser;
import ctldsim.protocol.accounting.Association;
import ctldsim.protocol.accounting.Qos;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** What the conditions of a request choose. A list that is empty chooses everything. */
final class Selection {
  private static final Keyword NOT_MODELLED =
      new Keyword(
          "AdminLevel/2 DefaultQOS/8 Descriptions/3 Flags/2 IDs/2 Organizations/2 PreemptMode/8"
              + " WithCoordinators/5 WithDeleted/5 WithRawQOSLevel/5 WOLimits/3 WOPInfo/4 OnlyDefaults/2");

  private final List<String> accounts = new ArrayList<>();
  private final List<String> users = new ArrayList<>();
  private final List<String> partitions = new ArrayList<>();
  private final List<String> clusters = new ArrayList<>();
  private final List<String> parents = new ArrayList<>();
  private final List<String> qos = new ArrayList<>();
  private final List<String> defaultAccounts = new ArrayList<>();
  private final AccountingDatabase database;

  Selection(AccountingDatabase database, Entity entity, List<Term> conditions) {
    this.database = database;
    for (Term term : conditions) {
      listFor(entity, term).addAll(term.names());
    }
  }

  private List<String> listFor(Entity entity, Term term) {
    if (NOT_MODELLED.matches(term.key())
        || (term.isBare() && term.value().length() > 5 && NOT_MODELLED.matches(term.value()))) {
      throw new NotModelledException("sacctmgr's condition " + term.word());
    }
    if (term.isBare() || term.is("Names")) {
      return switch (entity) {
        case USER -> users;
        case QOS -> qos;
        case CLUSTER -> clusters;
        case ACCOUNT, ASSOCIATION, TRES -> accounts;
      };
    }
    return ImmutableMap.of(
            "Accounts/2 Acct/4", accounts,
            "Users", users,
            "Partitions/4", partitions,
            "Clusters", clusters,
            "Parents/4", parents,
            "QosLevel", qos,
            "DefaultAccount/8", defaultAccounts)
        .entrySet()
        .stream()
        .filter(entry -> term.is(entry.getKey()))
        .findFirst()
        .orElseThrow(term::unknown)
        .getValue();
  }

  /** Whether it names only some of a user's associations. */
  boolean narrowsUsers() {
    return !accounts.isEmpty() || !partitions.isEmpty();
  }

  boolean hasCluster() {
    return has(clusters, database.clusterName());
  }

  ImmutableList<Association> associations() {
    return database.tree().stream().filter(this::has).collect(toImmutableList());
  }

  private boolean has(Association association) {
    Association.Key key = association.key();
    return hasCluster()
        && has(accounts, key.account())
        && has(users, key.user())
        && has(partitions, key.partition())
        && has(parents, key.isUser() ? "" : association.parent())
        && has(
            defaultAccounts, database.user(key.user()).map(AccountUser::defaultAccount).orElse(""))
        && (qos.isEmpty() || !Collections.disjoint(qos, database.inForce(association).qos()));
  }

  private static boolean has(List<String> list, String name) {
    return list.isEmpty() || list.contains(Ascii.toLowerCase(name));
  }

  ImmutableList<Association> ofUsers() {
    return associations().stream().filter(each -> each.key().isUser()).collect(toImmutableList());
  }

  ImmutableList<Association> ofAccounts() {
    return associations().stream().filter(each -> !each.key().isUser()).collect(toImmutableList());
  }

  ImmutableList<AccountUser> users() {
    Set<String> names =
        ofUsers().stream().map(each -> each.key().user()).collect(Collectors.toSet());
    return database.allUsers().stream()
        .filter(user -> names.contains(user.name()))
        .collect(toImmutableList());
  }

  ImmutableList<Account> accounts() {
    Set<String> names =
        associations().stream().map(each -> each.key().account()).collect(Collectors.toSet());
    return database.allAccounts().stream()
        .filter(account -> names.contains(account.name()))
        .collect(toImmutableList());
  }

  ImmutableList<Qos> qos() {
    return database.allQos().stream()
        .filter(each -> has(qos, each.name()))
        .collect(toImmutableList());
  }
}
