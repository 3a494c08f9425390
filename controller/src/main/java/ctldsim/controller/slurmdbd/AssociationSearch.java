package ctldsim.controller.slurmdbd;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import ctldsim.protocol.accounting.Account;
import ctldsim.protocol.accounting.AccountUser;
import ctldsim.protocol.accounting.Association;
import ctldsim.protocol.accounting.AssociationQuery;
import ctldsim.protocol.accounting.AssociationView;
import java.util.Collections;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds the associations that a query chooses, and their accounts and users. */
final class AssociationSearch {
  private final AccountingDatabase database;
  private final AssociationQuery query;

  AssociationSearch(AccountingDatabase database, AssociationQuery query) {
    this.database = database;
    this.query = query;
  }

  ImmutableList<Association> associations() {
    if (query.withDeleted()) {
      database.requireNoneRemoved();
    }
    return onlyCandidate().map(ImmutableList::of).orElseGet(database::tree).stream()
        .filter(each -> hasPlace(each) && hasAccount(each.key()) && hasUser(each.key()))
        .collect(toImmutableList());
  }

  /** A query that spells out one association needs no walk of the tree, which may be large. */
  private Optional<Association> onlyCandidate() {
    return query.accounts().size() == 1
            && query.users().size() == 1
            && query.partitions().size() == 1
            && !query.withSubAccounts()
        ? database.association(
            new Association.Key(
                query.accounts().get(0), query.users().get(0), query.partitions().get(0)))
        : Optional.empty();
  }

  private boolean hasPlace(Association association) {
    Association.Key key = association.key();
    return query.owner()
            != (key.isUser() ? AssociationQuery.Owner.ACCOUNT : AssociationQuery.Owner.USER)
        && QueryLists.allow(query.clusters(), database.clusterName())
        && (query.withSubAccounts() ? database.lineOf(association) : ImmutableList.of(association))
            .stream().anyMatch(level -> QueryLists.allow(query.accounts(), level.key().account()))
        && QueryLists.allow(query.partitions(), key.partition())
        && QueryLists.allow(query.parents(), key.isUser() ? "" : association.parent())
        && (query.ids().isEmpty() || query.ids().contains(database.idOf(key)))
        && (query.qos().isEmpty()
            || !Collections.disjoint(query.qos(), database.inForce(association).qos()));
  }

  private boolean hasAccount(Association.Key key) {
    Account account = database.account(key.account()).orElseThrow();
    return QueryLists.allow(query.descriptions(), account.description())
        && QueryLists.allow(query.organizations(), account.organization());
  }

  private boolean hasUser(Association.Key key) {
    Optional<AccountUser> user = database.user(key.user());
    String defaultAccount = user.map(AccountUser::defaultAccount).orElse("");
    return QueryLists.allow(query.users(), key.user())
        && QueryLists.allow(query.defaultAccounts(), defaultAccount)
        && (!query.onlyDefaults() || defaultAccount.equals(key.account()))
        && (query.adminLevel().isEmpty()
            || query.adminLevel().equals(user.map(AccountUser::adminLevel)));
  }

  ImmutableList<Account> accounts() {
    return names(Association.Key::account)
        .flatMap(name -> database.account(name).stream())
        .collect(toImmutableList());
  }

  ImmutableList<AccountUser> users() {
    return names(Association.Key::user)
        .flatMap(name -> database.user(name).stream())
        .collect(toImmutableList());
  }

  private Stream<String> names(Function<Association.Key, String> part) {
    return associations().stream().map(Association::key).map(part).distinct().sorted();
  }

  ImmutableList<AssociationView> views() {
    return associations().stream().map(this::view).collect(toImmutableList());
  }

  private AssociationView view(Association association) {
    Association.Key key = association.key();
    return new AssociationView(
        database.idOf(key),
        database.idOf(Association.Key.ofAccount(association.parent())),
        lineage(association),
        association,
        database.inForce(association),
        database.account(key.account()).orElseThrow(),
        database.user(key.user()));
  }

  private String lineage(Association association) {
    Association.Key key = association.key();
    String own =
        key.isUser()
            ? "0-" + key.user() + "/" + (key.partition().isEmpty() ? "" : key.partition() + "/")
            : key.account() + "/";
    return database.parentOf(association).map(parent -> lineage(parent) + own).orElse("/");
  }
}
