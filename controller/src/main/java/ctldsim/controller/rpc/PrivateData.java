package ctldsim.controller.rpc;

import ctldsim.common.conf.ConfWord;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.process.User;
import ctldsim.controller.job.Job;
import ctldsim.controller.slurmdbd.Privileges;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.accounting.Association;

/** What the key PrivateData hides from users who are no operators. */
final class PrivateData {
  private final SlurmConf conf;
  private final Privileges privileges;

  PrivateData(ControllerParts parts) {
    this.conf = parts.context().conf();
    this.privileges = parts.privileges();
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

  /** A user still sees their own jobs, and a coordinator those of their accounts. */
  boolean shows(Job job, User caller) {
    return !hides(ConfWord.PRIVATE_JOBS, caller)
        || caller.equals(job.user())
        || privileges.coordinates(caller, job.request().account());
  }

  boolean showsUsageOf(Association.Key key, User caller) {
    return !hides(ConfWord.PRIVATE_USAGE, caller)
        || caller.name().equals(key.user())
        || privileges.coordinates(caller, key.account());
  }
}
