package ctldsim.controller.admin;

import ctldsim.common.process.User;
import ctldsim.controller.job.Job;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.slurmdbd.Privileges;
import ctldsim.protocol.AdminErrors;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;

/** Who may change which job, and see which partition. */
public final class Permissions {
  private final Privileges privileges;

  public Permissions(Privileges privileges) {
    this.privileges = privileges;
  }

  /** Root, or a user whom the accounting database makes an operator or an administrator. */
  boolean isOperator(User user) {
    return privileges.isOperator(user);
  }

  boolean mayChange(User user, Job job) {
    return user.equals(job.user())
        || isOperator(user)
        || privileges.coordinates(user, job.request().account());
  }

  /** Slurm words the refusal of a stranger differently from one request to the next. */
  public void requireOwnerOrOperator(User user, Job job, SlurmError otherwise) {
    if (!mayChange(user, job)) {
      throw new SlurmRefusal(otherwise);
    }
  }

  /** An owner may not update, hold or release a job while it is EXPEDITING. */
  void requireOperatorIfExpediting(User user, Job job) {
    if (job.status().isExpediting() && !isOperator(user)) {
      throw new SlurmRefusal(AdminErrors.NOT_SUPPORTED);
    }
  }

  /** An operator sees the jobs of every partition. */
  public boolean sees(User user, Partition partition) {
    return partition.isListedFor(user) || isOperator(user);
  }

  boolean isAdministrator(User user) {
    return privileges.isAdministrator(user);
  }
}
