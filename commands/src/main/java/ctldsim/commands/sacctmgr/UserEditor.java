package ctldsim.commands.sacctmgr;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableSet;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.report.Keyword;
import ctldsim.commands.show.Words;
import ctldsim.controller.slurmdbd.AccountingDatabase;
import ctldsim.protocol.accounting.AccountUser;
import ctldsim.protocol.accounting.Association;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds, modifies and deletes users and their associations. */
final class UserEditor implements Editor {
  private final SacctmgrRun session;
  private final AccountingDatabase database;
  private final AssociationSettings settings;
  private final Set<String> names = new LinkedHashSet<>();
  private final Set<String> accounts = new LinkedHashSet<>();
  private final Set<String> partitions = new LinkedHashSet<>();
  private String defaultAccount = "";
  private AccountUser.@Nullable AdminLevel level;

  UserEditor(SacctmgrRun session) {
    this.session = session;
    this.database = session.database();
    this.settings = new AssociationSettings(session);
  }

  private void read(Term term) {
    if (term.is("DefaultAccount/8")) {
      defaultAccount = term.lowerCase();
    } else if (term.is("AdminLevel/2")) {
      level =
          Stream.of(AccountUser.AdminLevel.values())
              .filter(each -> new Keyword(each.name()).matches(term.value()))
              .findFirst()
              .orElseThrow(term::unknown);
    } else {
      settings.read(term);
    }
  }

  private void readForAdding(Term term) {
    if (term.isBare() || term.is("Names Users")) {
      names.addAll(term.names());
    } else if (term.is("Accounts/2 Acct/4")) {
      accounts.addAll(term.names());
    } else if (term.is("Partitions/4")) {
      partitions.addAll(Words.of(term.value()));
    } else if (term.is("Clusters")) {
      session.requireCluster(term);
    } else {
      read(term);
    }
  }

  @Override
  public int add(List<Term> terms) {
    terms.forEach(this::readForAdding);
    if (!defaultAccount.isEmpty()) {
      accounts.add(defaultAccount);
    }
    if (names.isEmpty() || accounts.isEmpty()) {
      throw CommandFailure.plain(
          1,
          names.isEmpty()
              ? " Need name of user to add."
              : " Need name of account or wckey to add.");
    }
    List<String> missing =
        accounts.stream().filter(name -> database.account(name).isEmpty()).toList();
    missing.forEach(
        name ->
            session.say(
                "No account " + name + " on cluster " + database.clusterName() + ", skipping."));
    missing.forEach(accounts::remove);
    List<Association> added = newAssociations();
    if (added.isEmpty()) {
      return session.decline(
          (missing.isEmpty() ? "Request didn't affect anything\n" : "")
              + "Nothing added.\nMake sure the accounts requested here have been added to the system/cluster. (sacctmgr add account...)");
    }
    if (!settings.keepsDefaultQos(added)) {
      String why = AssociationSettings.LOSES_DEFAULT_QOS;
      throw CommandFailure.plain(
          1, " error: Problem adding user associations: " + why + " (" + why + ")");
    }
    List<String> fresh = names.stream().filter(name -> database.user(name).isEmpty()).toList();
    echo(fresh, added);
    String first = accounts.iterator().next();
    defaultAccount = accounts.contains(defaultAccount) ? defaultAccount : "";
    return session.commit(
        () -> {
          fresh.forEach(
              name -> database.put(new AccountUser(name, first, AccountUser.AdminLevel.NONE)));
          added.forEach(database::put);
          names.forEach(name -> database.user(name).ifPresent(this::update));
        });
  }

  private List<Association> newAssociations() {
    List<Association> added = new ArrayList<>();
    for (String account : accounts) {
      for (String name : names) {
        for (String partition : partitions.isEmpty() ? ImmutableSet.of("") : partitions) {
          Association.Key key = new Association.Key(account, name, partition);
          if (database.association(key).isEmpty()) {
            added.add(settings.applyTo(Association.ofUser(key)));
          }
        }
      }
    }
    return added;
  }

  private void echo(List<String> fresh, List<Association> added) {
    if (!fresh.isEmpty()) {
      session.say(" Adding User(s)");
      fresh.forEach(name -> session.say("  " + name));
      session.say(" Settings");
      session.say("Default Account", 16, defaultAccount);
      session.say("Admin Level", 16, level == null ? "" : text(level));
    }
    session.say(" Associations =");
    added.forEach(each -> session.say(session.line(each.key(), 20)));
    settings.echo(" Non Default Settings", "");
  }

  static String text(AccountUser.AdminLevel level) {
    return level.name().charAt(0) + Ascii.toLowerCase(level.name().substring(1));
  }

  private boolean changesUsers() {
    return !defaultAccount.isEmpty() || level != null;
  }

  private void update(AccountUser old) {
    if (changesUsers()) {
      database.put(
          new AccountUser(
              old.name(),
              defaultAccount.isEmpty() ? old.defaultAccount() : defaultAccount,
              level == null ? old.adminLevel() : level));
    }
  }

  @Override
  public int modify(Selection selection, List<Term> terms) {
    terms.forEach(this::read);
    List<AccountUser> users = selection.users();
    Runnable updateAll = () -> users.forEach(this::update);
    if (changesUsers()) {
      session.say(" Modified users...");
      List<AccountUser> outsiders =
          users.stream()
              .filter(
                  user -> !defaultAccount.isEmpty() && !isIn(database.tree(), user, defaultAccount))
              .toList();
      if (!outsiders.isEmpty()) {
        return session.decline(
            " Can't modify because these users aren't associated with new default account '"
                + defaultAccount
                + "'..."
                + outsiders.stream()
                    .map(user -> "\n  U = " + user.name() + " C = " + database.clusterName())
                    .collect(joining()));
      }
      users.forEach(user -> session.say("  " + user.name()));
    }
    if (settings.isEmpty()) {
      return users.isEmpty() ? session.decline("  Nothing modified") : session.commit(updateAll);
    }
    session.say(" Modified user associations...");
    return settings.modify(selection.ofUsers(), each -> session.line(each.key(), 20), updateAll);
  }

  private static boolean isIn(List<Association> associations, AccountUser user, String account) {
    return associations.stream()
        .anyMatch(
            each -> each.key().user().equals(user.name()) && each.key().account().equals(account));
  }

  @Override
  public int delete(Selection selection) {
    List<Association> removed = selection.ofUsers();
    if (removed.isEmpty()) {
      return session.decline(" Nothing deleted");
    }
    requireRemovable(session, removed);
    if (selection.narrowsUsers()) {
      session.say(" Deleting user associations...");
      removed.forEach(each -> session.say(session.line(each.key(), 10)));
    } else {
      session.say(" Deleting users...");
      selection.users().forEach(user -> session.say("  " + user.name()));
    }
    return session.commit(() -> removed.forEach(database::remove));
  }

  /**
   * Refuses to remove associations that have jobs, or the default one of a user who keeps others.
   */
  static void requireRemovable(SacctmgrRun session, List<Association> removed) {
    AccountingDatabase database = session.database();
    session.requireNoJobs(job -> database.associationOf(job).filter(removed::contains).isPresent());
    List<Association> kept =
        database.tree().stream().filter(each -> !removed.contains(each)).toList();
    for (AccountUser user : database.allUsers()) {
      if (kept.stream().anyMatch(each -> each.key().user().equals(user.name()))
          && !isIn(kept, user, user.defaultAccount())) {
        throw CommandFailure.plain(
            1,
            String.format(
                Locale.ROOT,
                """
                 Error with request: You can not remove the default account of a user
                  C = %-15s A = %-10s U = %s
                 You must change the default account of these users or remove the users completely \
                from the affected clusters to allow these changes.
                 Changes Discarded\
                """,
                database.clusterName(),
                user.defaultAccount(),
                user.name()));
      }
    }
  }
}
