package ctldsim.controller.slurmdbd;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.TreeMultimap;
import ctldsim.protocol.accounting.AccountUser;
import ctldsim.protocol.accounting.Association;
import ctldsim.protocol.accounting.Coordinator;
import java.util.Collection;
import java.util.Set;
import java.util.stream.Stream;

/** Who coordinates which account. A coordinator of one is a coordinator of all below it. */
record Coordinators(AccountingDatabase database) {
  boolean coordinates(String user, String account) {
    AccountUser known = database.user(user).orElse(null);
    return known != null
        && database.association(Association.Key.ofAccount(account)).stream()
            .flatMap(own -> database.lineOf(own).stream())
            .anyMatch(
                level ->
                    known.coordinates().contains(level.key().account())
                        || membersWhoCoordinate(level).anyMatch(user::equals));
  }

  boolean coordinatesAny(String user) {
    return all().stream().anyMatch(each -> each.user().equals(user));
  }

  private Stream<String> membersWhoCoordinate(Association account) {
    return database.account(account.key().account()).orElseThrow().usersAreCoords()
        ? database.below(account).stream()
            .map(Association::key)
            .filter(Association.Key::isUser)
            .map(Association.Key::user)
        : Stream.empty();
  }

  ImmutableList<Coordinator> all() {
    SetMultimap<String, String> topAccounts = TreeMultimap.create();
    database.allUsers().forEach(user -> topAccounts.putAll(user.name(), user.coordinates()));
    for (Association account : Iterables.filter(database.tree(), each -> !each.key().isUser())) {
      membersWhoCoordinate(account).forEach(user -> topAccounts.put(user, account.key().account()));
    }
    ImmutableList.Builder<Coordinator> all = ImmutableList.builder();
    topAccounts
        .asMap()
        .forEach(
            (user, tops) -> {
              Set<String> named = database.user(user).orElseThrow().coordinates();
              withThoseBelow(tops)
                  .forEach(
                      account -> all.add(new Coordinator(user, account, named.contains(account))));
            });
    return all.build();
  }

  private Stream<String> withThoseBelow(Collection<String> accounts) {
    Stream<String> below =
        accounts.stream()
            .flatMap(name -> database.association(Association.Key.ofAccount(name)).stream())
            .flatMap(top -> database.subtree(top).stream())
            .map(each -> each.key().account());
    // A load can name an account that does not exist (scenario sacctmgr-load-moves-accounts).
    return Stream.concat(accounts.stream(), below).distinct().sorted();
  }
}
