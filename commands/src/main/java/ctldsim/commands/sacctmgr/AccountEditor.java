package ctldsim.commands.sacctmgr;

import com.google.common.collect.Lists;
import ctldsim.commands.CommandFailure;
import ctldsim.controller.slurmdbd.AccountingDatabase;
import ctldsim.protocol.accounting.Account;
import ctldsim.protocol.accounting.Association;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Adds, modifies and deletes accounts. */
final class AccountEditor implements Editor {
  private static final String ROOT = Association.Key.ROOT.account();

  private final SacctmgrRun session;
  private final AccountingDatabase database;
  private final AssociationSettings settings;
  private final List<String> names = new ArrayList<>();
  private String description = "";
  private String organization = "";
  private String parent = "";

  AccountEditor(SacctmgrRun session) {
    this.session = session;
    this.database = session.database();
    this.settings = new AssociationSettings(session);
  }

  private void read(Term term) {
    if (term.is("Description/3")) {
      description = term.lowerCase();
    } else if (term.is("Organization")) {
      organization = term.lowerCase();
    } else if (term.is("Parent/4")) {
      parent = term.lowerCase();
      if (database.account(parent).isEmpty()) {
        throw CommandFailure.plain(
            1,
            " error: No parent account '"
                + parent
                + "' on cluster '"
                + database.clusterName()
                + "'");
      }
    } else if (term.is("Clusters")) {
      session.requireCluster(term);
    } else {
      settings.read(term);
    }
  }

  @Override
  public int add(List<Term> terms) {
    for (Term term : terms) {
      if (term.isBare() || term.is("Names Accounts/2 Acct/4")) {
        names.addAll(term.names());
      } else {
        read(term);
      }
    }
    if (names.isEmpty()) {
      throw CommandFailure.plain(1, " Need name of account to add.");
    }
    List<String> fresh =
        names.stream().distinct().filter(name -> database.account(name).isEmpty()).toList();
    if (fresh.isEmpty()) {
      return session.decline(
          " Already existing account " + names.get(0) + " on cluster " + database.clusterName());
    }
    String above = parent.isEmpty() ? ROOT : parent;
    List<Association> added =
        fresh.stream().map(name -> settings.applyTo(Association.ofAccount(name, above))).toList();
    if (!settings.keepsDefaultQos(added)) {
      throw CommandFailure.plain(1, " error: " + AssociationSettings.LOSES_DEFAULT_QOS);
    }
    session.say(" Adding Account(s)");
    fresh.forEach(name -> session.say("  " + name));
    session.say(" Settings");
    session.say("Description", 16, description.isEmpty() ? "Account Name" : description);
    session.say("Organization", 16, organization.isEmpty() ? "Parent/Account Name" : organization);
    session.say(" Associations =");
    added.forEach(each -> session.say(session.line(each.key(), 20)));
    settings.echo(" Settings", parent);
    return session.commit(
        () -> {
          fresh.forEach(name -> database.addAccount(name, above));
          added.forEach(database::put);
          fresh.forEach(name -> database.account(name).ifPresent(this::describe));
        });
  }

  private void describe(Account old) {
    if (!description.isEmpty() || !organization.isEmpty()) {
      database.put(
          new Account(
              old.name(),
              description.isEmpty() ? old.description() : description,
              organization.isEmpty() ? old.organization() : organization));
    }
  }

  @Override
  public int modify(Selection selection, List<Term> terms) {
    terms.forEach(this::read);
    List<Account> accounts = selection.accounts();
    Runnable describeAll = () -> accounts.forEach(this::describe);
    if (!description.isEmpty() || !organization.isEmpty()) {
      session.say(" Modified accounts...");
      accounts.forEach(account -> session.say("  " + account.name()));
    }
    if (!parent.isEmpty()) {
      List<Association> line =
          database.lineOf(database.association(Association.Key.ofAccount(parent)).orElseThrow());
      if (!Collections.disjoint(line, selection.ofAccounts())) {
        throw CommandFailure.plain(
            1, " Error with request: An account cannot be moved below itself");
      }
      settings.moveUnder(parent);
    }
    if (settings.isEmpty()) {
      return accounts.isEmpty()
          ? session.decline("  Nothing modified")
          : session.commit(describeAll);
    }
    session.say(" Modified account associations...");
    return settings.modify(selection.ofAccounts(), this::lineWithParent, describeAll);
  }

  private String lineWithParent(Association account) {
    return session.line(account.key(), 0)
        + (account.parent().isEmpty() ? "" : " of " + account.parent());
  }

  @Override
  public int delete(Selection selection) {
    List<Association> tops = selection.ofAccounts();
    if (tops.isEmpty()) {
      return session.decline(" Nothing deleted");
    }
    if (tops.contains(database.root())) {
      throw CommandFailure.plain(
          1,
          " You are not allowed to remove the root account.\n Use 'sacctmgr remove cluster' instead.");
    }
    List<Association> all =
        tops.stream().flatMap(top -> database.subtree(top).stream()).distinct().toList();
    UserEditor.requireRemovable(session, all);
    session.say(" Deleting accounts...");
    tops.forEach(top -> session.say("  " + top.key().account()));
    return session.commit(() -> Lists.reverse(tops).forEach(database::remove));
  }
}
