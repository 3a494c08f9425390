package ctldsim.commands.sacctmgr;

import static com.google.common.collect.ImmutableMap.toImmutableMap;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import ctldsim.commands.CommandFailure;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.accounting.Account;
import ctldsim.protocol.accounting.AccountSettings;
import ctldsim.protocol.accounting.Association;
import ctldsim.protocol.accounting.AssociationQuery;
import ctldsim.protocol.accounting.AssociationView;
import ctldsim.protocol.accounting.ChangedRecords;
import ctldsim.protocol.accounting.DatabaseChange;
import ctldsim.protocol.accounting.DbdErrors;
import ctldsim.protocol.accounting.DbdRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Adds, modifies and deletes accounts. */
final class AccountEditor implements Editor {
  private final SacctmgrRun session;
  private final AssociationTerms association;
  private final AccountTerms account = new AccountTerms();

  AccountEditor(SacctmgrRun session) {
    this.session = session;
    this.association = new AssociationTerms(session.knownNames());
  }

  private void read(Term term) {
    if (term.is("Pare[nt]")) {
      association.moveUnder(term.lowerCase());
    } else if (term.is("C[lusters]")) {
      session.requireCluster(term);
    } else if (!account.read(term)) {
      association.read(term);
    }
  }

  @Override
  public int add(List<Term> terms) {
    List<String> names = new ArrayList<>();
    for (Term term : terms) {
      if (term.isBare() || term.is("N[ames]|Ac[counts]|Acct")) {
        names.addAll(term.names());
      } else {
        read(term);
      }
    }
    if (names.isEmpty()) {
      throw CommandFailure.plain(1, " Need name of account to add.");
    }
    DatabaseChange change =
        new DatabaseChange.AddAccounts(
            ImmutableList.copyOf(names), account.settings(), association.settings());
    ChangedRecords added = session.preview(change, this::wordingForAdding);
    if (added.isEmpty()) {
      return session.decline(
          " Already existing account " + names.get(0) + " on cluster " + session.clusterName());
    }
    echo(added);
    return session.commit(change);
  }

  private String wordingForAdding(SlurmRefusal refusal) {
    return refusal.error().equals(DbdErrors.NO_PARENT)
        ? RefusalText.of(refusal, session.clusterName())
        : " error: " + RefusalText.cause(refusal);
  }

  private void echo(ChangedRecords added) {
    String description = account.settings().description();
    String organization = account.settings().organization();
    session.say(" Adding Account(s)");
    session.sayNames(added.accounts(), Account::name);
    session.say(" Settings");
    session.say("Description", 16, description.isEmpty() ? "Account Name" : description);
    session.say("Organization", 16, organization.isEmpty() ? "Parent/Account Name" : organization);
    session.say(" Associations =");
    added.associations().forEach(each -> session.say(session.line(each.key(), 20)));
    if (account.settings().usersAreCoords().isPresent() && association.settings().isEmpty()) {
      session.say(" Settings");
    }
    association.echo(session, " Settings");
  }

  @Override
  public int modify(WhereClause where, List<Term> terms) {
    terms.forEach(this::read);
    AccountSettings settings = account.settings();
    List<DatabaseChange> changes = new ArrayList<>();
    if (!settings.equals(AccountSettings.NONE)) {
      session.say(" Modified accounts...");
      DatabaseChange change = new DatabaseChange.ModifyAccounts(where.query(), settings);
      List<Account> accounts = session.preview(change).accounts();
      session.sayNames(accounts, Account::name);
      if (!accounts.isEmpty()) {
        changes.add(change);
      }
    }
    if (!association.settings().isEmpty()) {
      session.say(" Modified account associations...");
      DatabaseChange change =
          new DatabaseChange.ModifyAssociations(ofAccounts(where), association.settings());
      Map<Association.Key, String> parents = parentsIn(where);
      ChangedRecords changed = session.preview(change);
      session.sayModified(changed, each -> lineWithParent(each.key(), parents.get(each.key())));
      if (!changed.isEmpty()) {
        changes.add(0, change); // First, while the conditions still choose the same accounts.
      }
    }
    return changes.isEmpty() ? session.decline("  Nothing modified") : session.commit(changes);
  }

  /** The chosen accounts, each with its parent before the change. */
  private Map<Association.Key, String> parentsIn(WhereClause where) {
    return session.ask(new DbdRequest.ListAssociations(ofAccounts(where))).stream()
        .collect(toImmutableMap(AssociationView::key, view -> view.own().parent()));
  }

  private String lineWithParent(Association.Key key, @Nullable String parent) {
    return session.line(key, 0) + (Strings.isNullOrEmpty(parent) ? "" : " of " + parent);
  }

  private static AssociationQuery ofAccounts(WhereClause where) {
    return where.query().ownedBy(AssociationQuery.Owner.ACCOUNT);
  }

  @Override
  public int delete(WhereClause where) {
    DatabaseChange change = new DatabaseChange.RemoveAssociations(ofAccounts(where));
    if (session.preview(change).isEmpty()) {
      return session.decline(" Nothing deleted");
    }
    session.say(" Deleting accounts...");
    parentsIn(where).keySet().forEach(key -> session.say("  " + key.account()));
    return session.commit(change);
  }
}
