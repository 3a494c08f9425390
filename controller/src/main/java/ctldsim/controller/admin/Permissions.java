package ctldsim.controller.admin;

import ctldsim.common.process.User;
import ctldsim.controller.core.Refusal;
import ctldsim.controller.core.SlurmError;
import ctldsim.controller.job.Job;

/** Who may do what. Root is the only administrator. */
public final class Permissions {
  private Permissions() {}

  public static void requireAdministrator(User user) {
    if (!user.isRoot()) {
      throw new Refusal(SlurmError.INVALID_USER);
    }
  }

  /** Slurm words the refusal of a stranger differently from one request to the next. */
  public static void requireOwner(User user, Job job, SlurmError otherwise) {
    if (!user.isRoot() && !user.equals(job.user())) {
      throw new Refusal(otherwise);
    }
  }
}
