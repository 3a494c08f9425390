package ctldsim.controller.rpc;

import ctldsim.common.conf.ConfWord;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.process.User;
import ctldsim.controller.accounting.Enforcement;
import ctldsim.controller.job.Job;
import ctldsim.controller.slurmdbd.AccountingDatabase;
import ctldsim.controller.slurmdbd.Privileges;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.accounting.Association;
import ctldsim.protocol.job.StoredOption;
import java.util.List;

/** What the key PrivateData hides from users who are no operators. */
final class PrivateData {
  private final SlurmConf conf;
  private final Privileges privileges;
  private final AccountingDatabase database;

  PrivateData(ControllerParts parts) {
    this.conf = parts.context().conf();
    this.privileges = parts.privileges();
    this.database = parts.database();
  }

  boolean hides(ConfWord kind, User caller) {
    return (conf.has(kind) || conf.has(ConfWord.PRIVATE_ALL)) && !privileges.isOperator(caller);
  }

  /** Refuses a request for a {@code kind} of data that is hidden as a whole. */
  void requireOpen(ConfWord kind, User caller) {
    if (hides(kind, caller)) {
      throw new SlurmRefusal(SlurmError.ACCESS_DENIED);
    }
  }

  /**
   * A user still sees their own jobs, and a coordinator those of their accounts. With {@code
   * privatedata} in MCSParameters, labels decide in the place of coordinators.
   */
  boolean shows(Job job, User caller) {
    if (!hides(ConfWord.PRIVATE_JOBS, caller) || caller.equals(job.user())) {
      return true;
    }
    if (!conf.mcs().privateData()) {
      return privileges.coordinates(caller, job.request().account());
    }
    String label = job.request().submission().text(StoredOption.MCS_LABEL);
    return label == null || hasLabel(caller, label);
  }

  private boolean hasLabel(User user, String label) {
    return switch (conf.mcs().plugin()) {
      case NONE, LABEL -> true;
      case USER -> user.name().equals(label);
      case GROUP -> user.isInAnyOf(List.of(label));
      case ACCOUNT ->
          !Enforcement.of(conf).associations()
              || database.associationFor(user.name(), label, "").isPresent();
    };
  }

  boolean showsUsageOf(Association.Key key, User caller) {
    return !hides(ConfWord.PRIVATE_USAGE, caller)
        || caller.name().equals(key.user())
        || privileges.coordinates(caller, key.account());
  }
}
