package ctldsim.controller.slurmdbd;

import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.accounting.Association;
import ctldsim.protocol.accounting.AssociationQuery;
import ctldsim.protocol.accounting.AssociationSettings;
import ctldsim.protocol.accounting.DatabaseChange;
import ctldsim.protocol.accounting.DbdErrors;
import ctldsim.protocol.accounting.LimitChange;
import ctldsim.protocol.accounting.Limits;
import ctldsim.protocol.accounting.NameListEdit;
import ctldsim.protocol.accounting.UserSettings;
import java.util.List;
import java.util.Optional;

/**
 * What a coordinator who is no operator may change: the users of their accounts, and the accounts
 * below those. Recorded in scheduling/coordinators.yaml.
 */
record CoordinatorPermissions(AccountingDatabase database, String caller) {
  /** Refuses a change that lies outside the caller's accounts, or finds that it reaches nothing. */
  boolean reachesAnything(DatabaseChange change) {
    if (change instanceof DatabaseChange.AddAccounts add) {
      require(add.association().parent().filter(this::coordinates).isPresent());
    } else if (change instanceof DatabaseChange.AddUsers add) {
      ChangePermissions.require(
          add.accounts().stream().allMatch(this::coordinates),
          ChangePermissions.NO_PRIVILEGE + "\n");
      ChangePermissions.require(
          add.user().adminLevel().isEmpty(), "Only admins/operators can add an admin/operator");
      require(staysWithin(add.user().coordinates()));
    } else if (change instanceof DatabaseChange.ModifyUsers modify) {
      Optional<NameListEdit> accounts = modify.settings().coordinates();
      require(
          staysWithin(accounts)
              && modify
                  .settings()
                  .equals(UserSettings.NONE.toBuilder().coordinates(accounts).build()));
    } else if (change instanceof DatabaseChange.ModifyAssociations modify) {
      require(modify.settings().parent().map(this::coordinates).orElse(true));
      chosenBy(modify.query()).forEach(target -> checkWithinParent(target, modify.settings()));
    } else if (change instanceof DatabaseChange.RemoveAssociations remove
        && remove.query().owner() == AssociationQuery.Owner.USER) {
      return chosenBy(remove.query()).stream().allMatch(each -> coordinates(each.parent()));
    } else {
      require(false);
    }
    return true;
  }

  private void checkWithinParent(Association target, AssociationSettings settings) {
    require(coordinates(target.parent()));
    Association above = database.inForce(database.parentOf(target).orElseThrow());
    Association changed = database.preview(settings.applyTo(target));
    require(settings.qos().isEmpty() || above.qos().containsAll(changed.qos()));
    for (LimitChange set : settings.limits()) {
      if (amountOf(set, changed) > amountOf(set, above)) {
        throw new SlurmRefusal(DbdErrors.ABOVE_PARENT_LIMITS, DbdErrors.ABOVE_PARENT_LIMITS.text());
      }
    }
  }

  private static long amountOf(LimitChange set, Association association) {
    return association
        .limits()
        .find(set.limit(), set.tres())
        .map(Limits.Value::amount)
        .orElse(Long.MAX_VALUE);
  }

  private List<Association> chosenBy(AssociationQuery query) {
    return new AssociationSearch(database, query).associations();
  }

  private boolean staysWithin(Optional<NameListEdit> accounts) {
    return accounts.stream().flatMap(edit -> edit.names().stream()).allMatch(this::coordinates);
  }

  private boolean coordinates(String account) {
    return new Coordinators(database).coordinates(caller, account);
  }

  private static void require(boolean allowed) {
    ChangePermissions.require(allowed, ChangePermissions.NO_PRIVILEGE);
  }
}
