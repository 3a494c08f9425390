package ctldsim.controller.slurmdbd;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.accounting.Account;
import ctldsim.protocol.accounting.AccountUser;
import ctldsim.protocol.accounting.Association;
import ctldsim.protocol.accounting.AssociationQuery;
import ctldsim.protocol.accounting.AssociationSettings;
import ctldsim.protocol.accounting.ChangedRecords;
import ctldsim.protocol.accounting.DatabaseChange;
import ctldsim.protocol.accounting.DbdErrors;
import ctldsim.protocol.accounting.UserSettings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Works out the records that adding or modifying accounts and users would store. */
record AssociationChanges(AccountingDatabase database) {
  ChangedRecords of(DatabaseChange.AddAccounts request) {
    new References(database).check(request.association());

    String parent = request.association().parent().orElse(Association.Key.ROOT.account());
    List<String> fresh =
        request.names().stream()
            .distinct()
            .filter(name -> database.account(name).isEmpty())
            .toList();
    return ChangedRecords.builder()
        .accounts(
            fresh.stream()
                .map(name -> Account.under(parent, name))
                .map(request.account()::applyTo)
                .collect(toImmutableList()))
        .associations(
            apply(
                request.association(),
                Lists.transform(fresh, name -> Association.ofAccount(name, parent))))
        .build();
  }

  ChangedRecords of(DatabaseChange.AddUsers request) {
    new References(database).check(request.association());
    List<String> accounts =
        request.accounts().stream().filter(name -> database.account(name).isPresent()).toList();
    List<String> partitions =
        request.partitions().isEmpty() ? ImmutableList.of("") : request.partitions();
    List<Association> added =
        Lists.cartesianProduct(accounts, request.names(), partitions).stream()
            .map(parts -> new Association.Key(parts.get(0), parts.get(1), parts.get(2)))
            .distinct()
            .filter(key -> database.association(key).isEmpty())
            .map(Association::ofUser)
            .toList();
    return ChangedRecords.builder()
        .users(added.isEmpty() ? ImmutableList.of() : usersAfter(request, accounts))
        .associations(apply(request.association(), added))
        .build();
  }

  /** A new user's default account is the first one, unless the request names another of them. */
  private ImmutableList<AccountUser> usersAfter(
      DatabaseChange.AddUsers request, List<String> accounts) {
    UserSettings given = request.user();
    UserSettings settings =
        accounts.contains(given.defaultAccount())
            ? given
            : given.toBuilder().defaultAccount("").build();
    return request.names().stream()
        .distinct()
        .filter(name -> database.user(name).isEmpty() || !settings.equals(UserSettings.NONE))
        .map(name -> database.user(name).orElse(AccountUser.of(name, accounts.get(0))))
        .map(settings::applyTo)
        .collect(toImmutableList());
  }

  ChangedRecords of(DatabaseChange.ModifyAccounts request) {
    return ChangedRecords.builder()
        .accounts(
            new AssociationSearch(database, request.query())
                .accounts().stream().map(request.settings()::applyTo).collect(toImmutableList()))
        .build();
  }

  ChangedRecords of(DatabaseChange.ModifyUsers request) {
    List<AccountUser> users = new AssociationSearch(database, request.query()).users();
    String account = request.settings().defaultAccount();
    if (!account.isEmpty()) {
      requireMembers(users, account);
    }
    String wckey = request.settings().defaultWckey();
    if (!wckey.isEmpty() && request.settings().wckeys().isEmpty()) {
      requireAll(users, user -> user.wckeys().contains(wckey), DbdErrors.OUTSIDE_DEFAULT_WCKEY);
    }
    return ChangedRecords.builder()
        .users(users.stream().map(request.settings()::applyTo).collect(toImmutableList()))
        .build();
  }

  private void requireMembers(List<AccountUser> users, String account) {
    AssociationQuery inAccount =
        AssociationQuery.ALL.toBuilder().accounts(ImmutableList.of(account)).build();
    Set<AccountUser> members =
        ImmutableSet.copyOf(new AssociationSearch(database, inAccount).users());
    requireAll(users, members::contains, DbdErrors.OUTSIDE_DEFAULT_ACCOUNT);
  }

  private void requireAll(
      List<AccountUser> users, Predicate<AccountUser> belongs, SlurmError otherwise) {
    String outsiders =
        users.stream()
            .filter(belongs.negate())
            .map(user -> "U = " + user.name() + " C = " + database.clusterName())
            .collect(joining("\n"));
    if (!outsiders.isEmpty()) {
      throw new SlurmRefusal(otherwise, outsiders);
    }
  }

  ChangedRecords of(DatabaseChange.ModifyAssociations request) {
    AssociationSettings settings = request.settings();
    new References(database).check(settings);
    List<Association> targets = new AssociationSearch(database, request.query()).associations();
    settings.parent().ifPresent(parent -> requireOutside(parent, targets));
    Set<Association.Key> heirs = new LinkedHashSet<>();
    targets.forEach(target -> addHeirs(target, settings, heirs));
    targets.forEach(target -> heirs.remove(target.key()));
    return ChangedRecords.builder()
        .associations(apply(settings, targets))
        .heirs(ImmutableList.copyOf(heirs))
        .build();
  }

  private void requireOutside(String parent, List<Association> moved) {
    Association above = database.association(Association.Key.ofAccount(parent)).orElseThrow();
    if (!Collections.disjoint(database.lineOf(above), moved)) {
      throw new SlurmRefusal(DbdErrors.MOVED_BELOW_ITSELF);
    }
  }

  private void addHeirs(
      Association above, AssociationSettings settings, Set<Association.Key> heirs) {
    for (Association child : database.below(above)) {
      AssociationSettings inherited = settings.inheritedBy(child);
      if (!inherited.isEmpty()) {
        heirs.add(child.key());
        addHeirs(child, inherited, heirs);
      }
    }
  }

  /** Applies the settings, unless an association could then not use its default QOS. */
  private ImmutableList<Association> apply(
      AssociationSettings settings, List<Association> targets) {
    ImmutableList<Association> changed =
        targets.stream().map(settings::applyTo).collect(toImmutableList());
    Map<Association.Key, Association> byKey = Maps.uniqueIndex(changed, Association::key);
    List<String> shutOut = new ArrayList<>();
    for (Association own : changed) {
      if (database.lineOf(own).stream()
          .skip(1)
          .noneMatch(above -> byKey.containsKey(above.key()))) {
        findShutOut(database.preview(own), byKey, shutOut);
      }
    }
    if (!shutOut.isEmpty()) {
      throw new SlurmRefusal(
          DbdErrors.LOSES_DEFAULT_QOS,
          "\n These associations don't have access to their default qos.\n Please give them access before they the default can be set to this.\n"
              + String.join("", shutOut));
    }
    return changed;
  }

  /** Adds a line for each association, from {@code inForce} down, whose list lacks its default. */
  private void findShutOut(
      Association inForce, Map<Association.Key, Association> changed, List<String> lines) {
    Association.Key key = inForce.key();
    if (inForce.defaultQos() != null && !inForce.qos().contains(inForce.defaultQos())) {
      lines.add(
          String.format(
                  Locale.ROOT,
                  "  DefQOS = %-10s C = %-10s A = %-20s",
                  inForce.defaultQos(),
                  database.clusterName(),
                  key.account())
              + (key.isUser() ? " U = " + Strings.padEnd(key.user(), 9, ' ') : "")
              + (key.partition().isEmpty() ? "" : " P = " + key.partition())
              + "\n");
    }
    for (Association child : database.below(inForce)) {
      findShutOut(changed.getOrDefault(child.key(), child).inheriting(inForce), changed, lines);
    }
  }
}
