package ctldsim.commands.sacctmgr;

import com.google.common.collect.ImmutableList;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.show.Words;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.accounting.AccountUser;
import ctldsim.protocol.accounting.AssociationQuery;
import ctldsim.protocol.accounting.ChangedRecords;
import ctldsim.protocol.accounting.DatabaseChange;
import ctldsim.protocol.accounting.DbdErrors;
import ctldsim.protocol.accounting.DbdRequest;
import ctldsim.protocol.accounting.UserSettings;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Adds, modifies and deletes users and their associations. */
final class UserEditor implements Editor {
  private final SacctmgrRun session;
  private final AssociationTerms association;
  private final Set<String> names = new LinkedHashSet<>();
  private final Set<String> accounts = new LinkedHashSet<>();
  private final Set<String> partitions = new LinkedHashSet<>();
  private final UserTerms user = new UserTerms();

  UserEditor(SacctmgrRun session) {
    this.session = session;
    this.association = new AssociationTerms(session.knownNames());
  }

  private void read(Term term) {
    if (!user.read(term)) {
      association.read(term);
    }
  }

  private void readForAdding(Term term) {
    if (term.isBare() || term.is("N[ames]|U[sers]")) {
      names.addAll(term.names());
    } else if (term.is("Ac[counts]|Acct")) {
      accounts.addAll(term.names());
    } else if (term.is("Part[itions]")) {
      partitions.addAll(Words.of(term.value()));
    } else if (term.is("C[lusters]")) {
      session.requireCluster(term);
    } else {
      read(term);
    }
  }

  @Override
  public int add(List<Term> terms) {
    terms.forEach(this::readForAdding);
    String defaultAccount = user.settings().defaultAccount();
    if (!defaultAccount.isEmpty()) {
      accounts.add(defaultAccount);
    }
    if (!names.isEmpty() && accounts.isEmpty() && user.settings().wckeys().isPresent()) {
      return new WckeyEditor(session).add(names, user.settings());
    }
    if (names.isEmpty() || accounts.isEmpty()) {
      throw CommandFailure.plain(
          1,
          names.isEmpty()
              ? " Need name of user to add."
              : " Need name of account or wckey to add.");
    }
    DatabaseChange change =
        new DatabaseChange.AddUsers(
            ImmutableList.copyOf(names),
            ImmutableList.copyOf(accounts),
            ImmutableList.copyOf(partitions),
            user.settings(),
            association.settings());
    ChangedRecords added = session.preview(change, UserEditor::wordingForAdding);
    Set<String> missing = missingAccounts();
    missing.forEach(
        name ->
            session.say(
                "No account " + name + " on cluster " + session.clusterName() + ", skipping."));
    if (added.isEmpty()) {
      return session.decline(
          (missing.isEmpty() ? "Request didn't affect anything\n" : "")
              + "Nothing added.\nMake sure the accounts requested here have been added to the system/cluster. (sacctmgr add account...)");
    }
    echo(added);
    return session.commit(change);
  }

  private static String wordingForAdding(SlurmRefusal refusal) {
    return " error: Problem adding user associations: "
        + refusal.error().text()
        + " ("
        + RefusalText.cause(refusal)
        + ")";
  }

  private Set<String> missingAccounts() {
    AssociationQuery named =
        AssociationQuery.ALL.toBuilder().accounts(ImmutableList.copyOf(accounts)).build();
    Set<String> missing = new LinkedHashSet<>(accounts);
    session.ask(new DbdRequest.ListAccounts(named)).forEach(known -> missing.remove(known.name()));
    return missing;
  }

  private void echo(ChangedRecords added) {
    List<AccountUser> before =
        session.ask(new DbdRequest.ListUsers(AssociationQuery.ofUsers(names)));
    List<String> fresh = new ArrayList<>(names);
    before.forEach(known -> fresh.remove(known.name()));
    if (!fresh.isEmpty()) {
      session.say(" Adding User(s)");
      session.sayNames(fresh, name -> name);
      session.say(" Settings");
      session.say("Default Account", 16, user.settings().defaultAccount());
      session.say("Default WCKey", 16, user.settings().defaultWckey());
      session.say(
          "Admin Level",
          16,
          user.settings().adminLevel().map(AccountUser.AdminLevel::title).orElse(""));
    }
    session.say(" Associations =");
    added.associations().forEach(each -> session.say(session.line(each.key(), 20)));
    association.echo(session, " Non Default Settings");
    new WckeyEditor(session).echoAdded(before, added.users());
  }

  @Override
  public int modify(WhereClause where, List<Term> terms) {
    terms.forEach(this::read);
    UserSettings settings = user.settings();
    List<DatabaseChange> changes = new ArrayList<>();
    if (!settings.equals(UserSettings.NONE)) {
      session.say(" Modified users...");
      DatabaseChange change = new DatabaseChange.ModifyUsers(ofUsers(where), settings);
      List<AccountUser> users;
      try {
        users = session.ask(new DbdRequest.Preview(change)).users();
      } catch (SlurmRefusal refusal) {
        return refuse(refusal);
      }
      session.sayNames(users, AccountUser::name);
      if (!users.isEmpty()) {
        changes.add(change);
      }
    }
    if (!association.settings().isEmpty()) {
      session.say(" Modified user associations...");
      DatabaseChange change =
          new DatabaseChange.ModifyAssociations(ofUsers(where), association.settings());
      ChangedRecords changed = session.preview(change);
      session.sayModified(changed, each -> session.line(each.key(), 20));
      if (!changed.isEmpty()) {
        changes.add(0, change); // First, while the conditions still choose the same users.
      }
    }
    return changes.isEmpty() ? session.decline("  Nothing modified") : session.commit(changes);
  }

  /** Says so if the refusal is that of a default account or WCKey, which alone goes to stdout. */
  private int refuse(SlurmRefusal refusal) {
    boolean ofWckey = refusal.error().equals(DbdErrors.OUTSIDE_DEFAULT_WCKEY);
    if (!ofWckey && !refusal.error().equals(DbdErrors.OUTSIDE_DEFAULT_ACCOUNT)) {
      throw CommandFailure.plain(1, RefusalText.of(refusal, session.clusterName()));
    }
    String outsiders = RefusalText.cause(refusal).replace("\n", "\n  ");
    return session.decline(
        " "
            + refusal.error().text()
            + " '"
            + (ofWckey ? user.settings().defaultWckey() : user.settings().defaultAccount())
            + "'...\n  "
            + outsiders);
  }

  private static AssociationQuery ofUsers(WhereClause where) {
    return where.query().ownedBy(AssociationQuery.Owner.USER);
  }

  @Override
  public int delete(WhereClause where) {
    if (!where.wckeys().isEmpty()) {
      return new WckeyEditor(session).delete(where);
    }
    DatabaseChange change = new DatabaseChange.RemoveAssociations(ofUsers(where));
    ChangedRecords removed = session.preview(change);
    if (removed.isEmpty()) {
      if (!session.ask(new DbdRequest.ListUsers(ofUsers(where))).isEmpty()) {
        session.complain(
            "accounting_storage/slurmdbd: acct_storage_p_remove_assocs: No error"); // Outside a
        // coordinator's
        // accounts.
      }
      return session.decline(" Nothing deleted");
    }
    if (where.narrowsUsers()) {
      session.say(" Deleting user associations...");
      removed.associations().forEach(each -> session.say(session.line(each.key(), 10)));
      if (!removed.users().isEmpty()) {
        session.say(" Deleting users (No Associations)...");
        session.sayNames(removed.users(), AccountUser::name);
      }
    } else {
      session.say(" Deleting users...");
      session.sayNames(session.ask(new DbdRequest.ListUsers(ofUsers(where))), AccountUser::name);
    }
    return session.commit(change);
  }
}
