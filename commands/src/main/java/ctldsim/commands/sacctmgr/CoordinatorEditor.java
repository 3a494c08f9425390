package ctldsim.commands.sacctmgr;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import ctldsim.commands.CommandFailure;
import ctldsim.protocol.accounting.Account;
import ctldsim.protocol.accounting.AccountUser;
import ctldsim.protocol.accounting.AssociationQuery;
import ctldsim.protocol.accounting.Coordinator;
import ctldsim.protocol.accounting.DatabaseChange;
import ctldsim.protocol.accounting.DbdRequest;
import ctldsim.protocol.accounting.NameListEdit;
import ctldsim.protocol.accounting.UserSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Makes users coordinators of accounts, and ends that. */
final class CoordinatorEditor {
  private final SacctmgrRun session;
  private final List<String> users = new ArrayList<>();
  private final List<String> accounts = new ArrayList<>();

  CoordinatorEditor(SacctmgrRun session, List<Term> terms) {
    this.session = session;
    for (Term term : terms) {
      if (term.isBare() || term.is("N[ames]|U[sers]")) {
        users.addAll(term.names());
      } else if (term.is("Ac[counts]|Acct")) {
        accounts.addAll(term.names());
      } else {
        throw term.unknown();
      }
    }
  }

  int add() {
    if (users.isEmpty() || accounts.isEmpty()) {
      throw CommandFailure.plain(
          1, " You need to specify " + (users.isEmpty() ? "a user" : "an account") + " list here.");
    }
    requireAllKnown();
    session.say(" Adding Coordinator User(s)");
    session.sayNames(users, name -> name);
    session.say(" To Account(s) and all sub-accounts");
    session.sayNames(accounts, name -> name);
    DatabaseChange change = change(users, NameListEdit.adding(accounts));
    session.preview(change, refusal -> " Problem adding coordinator: " + refusal.error().text());
    return session.commit(change);
  }

  private void requireAllKnown() {
    List<Account> allAccounts = session.ask(new DbdRequest.ListAccounts(AssociationQuery.ALL));
    List<AccountUser> allUsers = session.ask(new DbdRequest.ListUsers(AssociationQuery.ALL));
    String complaints =
        Stream.concat(
                missing("account", accounts, Lists.transform(allAccounts, Account::name)),
                missing("user", users, Lists.transform(allUsers, AccountUser::name)))
            .collect(joining("\n"));
    if (!complaints.isEmpty()) {
      throw CommandFailure.plain(1, complaints);
    }
  }

  private static Stream<String> missing(String kind, List<String> names, List<String> known) {
    return names.stream()
        .filter(name -> !known.contains(name))
        .map(name -> " You specified a non-existent " + kind + " '" + name + "'.");
  }

  int delete() {
    if (users.isEmpty() && accounts.isEmpty()) {
      throw CommandFailure.plain(1, " You need to specify a user list or account list here.");
    }
    session.say(
        users.isEmpty()
            ? " Removing all users from Accounts"
            : " Removing Coordinators with user name");
    session.sayNames(users, name -> name);
    if (!users.isEmpty()) {
      session.say(accounts.isEmpty() ? " From all accounts" : " From Account(s)");
    }
    session.sayNames(accounts, name -> name);
    List<Coordinator> removed =
        session.ask(new DbdRequest.ListCoordinators()).stream()
            .filter(
                each ->
                    each.direct()
                        && (users.isEmpty() || users.contains(each.user()))
                        && (accounts.isEmpty() || accounts.contains(each.account())))
            .toList();
    if (removed.isEmpty()) {
      return session.decline(" Nothing removed");
    }
    DatabaseChange change =
        change(
            Lists.transform(removed, Coordinator::user),
            NameListEdit.removing(Lists.transform(removed, Coordinator::account)));
    session.preview(change);
    session.say(" Removed Coordinators (sub accounts not listed)...");
    session.sayNames(
        removed, each -> "U = " + Strings.padEnd(each.user(), 9, ' ') + " A = " + each.account());
    return session.commit(change);
  }

  private static DatabaseChange change(List<String> names, NameListEdit accounts) {
    return new DatabaseChange.ModifyUsers(
        AssociationQuery.ofUsers(names),
        UserSettings.NONE.toBuilder().coordinates(Optional.of(accounts)).build());
  }
}
