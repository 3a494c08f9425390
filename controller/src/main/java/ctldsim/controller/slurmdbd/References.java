package ctldsim.controller.slurmdbd;

import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.accounting.AssociationSettings;
import ctldsim.protocol.accounting.DbdErrors;
import ctldsim.protocol.accounting.LimitChange;
import ctldsim.protocol.accounting.QosSettings;
import ctldsim.protocol.accounting.TresNames;

/** Refuses settings that name a QOS, an account or a TRES that the database lacks. */
record References(AccountingDatabase database) {
  void check(AssociationSettings settings) {
    settings.parent().ifPresent(this::requireParent);
    settings.qos().ifPresent(change -> change.names().forEach(this::requireQos));
    settings.defaultQos().filter(name -> !name.isEmpty()).ifPresent(this::requireQos);
    settings.limits().forEach(this::requireTres);
  }

  void check(QosSettings settings) {
    settings.preempts().forEach(change -> change.names().forEach(this::requireQos));
    settings.limits().forEach(this::requireTres);
  }

  private void requireParent(String account) {
    if (database.account(account).isEmpty()) {
      throw new SlurmRefusal(DbdErrors.NO_PARENT, account);
    }
  }

  private void requireQos(String name) {
    if (database.qos(name).isEmpty()) {
      throw new SlurmRefusal(SlurmError.INVALID_QOS, name);
    }
  }

  private void requireTres(LimitChange change) {
    String tres = change.tres();
    if (!tres.isEmpty()
        && !TresNames.BUILT_IN.contains(tres)
        && !database.cluster().tres().containsKey(tres)) {
      throw new SlurmRefusal(DbdErrors.INVALID_TRES, tres);
    }
  }
}
