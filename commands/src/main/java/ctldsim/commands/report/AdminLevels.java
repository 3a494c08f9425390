package ctldsim.commands.report;

import ctldsim.commands.CommandRun;
import ctldsim.common.process.User;
import ctldsim.protocol.accounting.AccountUser;
import ctldsim.protocol.accounting.AssociationQuery;
import ctldsim.protocol.accounting.DbdRequest;
import java.util.List;

/**
 * Looks up the AdminLevel of a command's own user, for the checks that a client makes by itself.
 */
public final class AdminLevels {
  private AdminLevels() {}

  public static boolean reaches(CommandRun run, AccountUser.AdminLevel least) {
    User user = run.user();
    DbdRequest.ListUsers own =
        new DbdRequest.ListUsers(AssociationQuery.ofUsers(List.of(user.name())));
    return user.isRoot()
        || run.cluster().slurmdbd().handle(user, own).stream()
            .anyMatch(known -> known.adminLevel().compareTo(least) >= 0);
  }
}
