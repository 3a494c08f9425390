package ctldsim.controller.slurmdbd;

import com.google.common.collect.ImmutableList;
import ctldsim.common.process.User;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.accounting.AssociationQuery;
import ctldsim.protocol.accounting.DatabaseChange;

/**
 * Who may change the database. QOS and AdminLevel need an administrator, and the rest an operator.
 * Anyone may choose their own default account. Recorded in commands/sacctmgr-permissions.yaml.
 */
final class ChangePermissions {
  static final String NO_PRIVILEGE = "Your user doesn't have privilege to perform this action";

  private final AccountingDatabase database;
  private final Privileges privileges;
  private final User caller;

  ChangePermissions(AccountingDatabase database, User caller) {
    this.privileges = new Privileges(database);
    this.caller = caller;
    this.database = database;
  }

  /**
   * Refuses a change that the caller may not make. To a plain user who modifies users'
   * associations, Slurm gives no refusal, and finds nothing to modify.
   */
  boolean reachesAnything(DatabaseChange change) {
    boolean operator = privileges.isOperator(caller);
    if (!operator
        && !choosesOwnDefaults(change)
        && new Coordinators(database).coordinatesAny(caller.name())) {
      return new CoordinatorPermissions(database, caller.name()).reachesAnything(change);
    }
    if (change instanceof DatabaseChange.StoreRecords
        || change instanceof DatabaseChange.SetQosUsage
        || change instanceof DatabaseChange.AddQos
        || change instanceof DatabaseChange.ModifyQos
        || change instanceof DatabaseChange.RemoveQos) {
      require(privileges.isAdministrator(caller), NO_PRIVILEGE);
    } else if (change instanceof DatabaseChange.AddAccounts
        || change instanceof DatabaseChange.AddUsers) {
      require(operator, "Only admins/operators/coordinators can add accounts");
    } else if (change instanceof DatabaseChange.ModifyUsers modify) {
      require(operator || choosesOwnDefaults(modify), NO_PRIVILEGE);
      require(
          modify.settings().adminLevel().isEmpty() || privileges.isAdministrator(caller),
          "You must be a super user to modify a users admin level");
    } else if (change instanceof DatabaseChange.ModifyAssociations modify
        && modify.query().owner() == AssociationQuery.Owner.USER) {
      return operator;
    } else {
      require(operator, NO_PRIVILEGE);
    }
    return true;
  }

  private boolean choosesOwnDefaults(DatabaseChange change) {
    return change instanceof DatabaseChange.ModifyUsers modify
        && modify.query().users().equals(ImmutableList.of(caller.name()))
        && modify.settings().coordinates().isEmpty()
        && modify.settings().wckeys().isEmpty();
  }

  static void require(boolean allowed, String otherwise) {
    if (!allowed) {
      throw new SlurmRefusal(SlurmError.ACCESS_DENIED, otherwise);
    }
  }
}
