package ctldsim.commands.sacctmgr;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import ctldsim.protocol.accounting.AccountUser;
import ctldsim.protocol.accounting.AssociationQuery;
import ctldsim.protocol.accounting.DatabaseChange;
import ctldsim.protocol.accounting.DbdRequest;
import ctldsim.protocol.accounting.NameListEdit;
import ctldsim.protocol.accounting.UserSettings;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** Gives WCKeys to users who exist, and takes them away. */
record WckeyEditor(SacctmgrRun session) {
  /** One user's WCKey. */
  record Wckey(String name, String user) {}

  static List<Wckey> of(List<AccountUser> users, List<String> wanted) {
    return users.stream()
        .flatMap(user -> user.wckeys().stream().map(name -> new Wckey(name, user.name())))
        .filter(wckey -> wanted.isEmpty() || wanted.contains(wckey.name()))
        .toList();
  }

  int add(Collection<String> names, UserSettings settings) {
    AssociationQuery named = AssociationQuery.ofUsers(names);
    List<AccountUser> before = session.ask(new DbdRequest.ListUsers(named));
    DatabaseChange change = new DatabaseChange.ModifyUsers(named, settings);
    List<AccountUser> after = session.preview(change).users();
    if (after.equals(before)) {
      return session.decline(" Nothing new added.");
    }
    echoAdded(before, after);
    return session.commit(change);
  }

  void echoAdded(List<AccountUser> before, List<AccountUser> after) {
    List<Wckey> added = new ArrayList<>(of(after, ImmutableList.of()));
    added.removeAll(of(before, ImmutableList.of()));
    if (!added.isEmpty()) {
      session.say(" Wckey(s)");
      session.sayNames(added, wckey -> line(wckey, 10));
    }
  }

  int delete(WhereClause where) {
    List<Wckey> removed = of(session.ask(new DbdRequest.ListUsers(where.query())), where.wckeys());
    if (removed.isEmpty()) {
      return session.decline(" Nothing deleted");
    }
    DatabaseChange change =
        new DatabaseChange.ModifyUsers(
            where.query(),
            UserSettings.NONE.toBuilder()
                .wckeys(Optional.of(NameListEdit.removing(where.wckeys())))
                .build());
    session.preview(change);
    session.say(" Deleting user WCKeys...");
    session.sayNames(removed, wckey -> line(wckey, 20));
    return session.commit(change);
  }

  private String line(Wckey wckey, int width) {
    return "C = "
        + Strings.padEnd(session.clusterName(), 10, ' ')
        + " W = "
        + Strings.padEnd(wckey.name(), width, ' ')
        + " U = "
        + wckey.user();
  }
}
