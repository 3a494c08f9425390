package ctldsim.controller.admin;

import ctldsim.common.process.User;
import ctldsim.controller.job.Job;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;

/** Who may do what. Root is the only administrator. */
public final class Permissions {
  private Permissions() {}

  public static void requireAdministrator(User user) {
    if (!user.isRoot()) {
      throw new SlurmRefusal(SlurmError.INVALID_USER);
    }
  }

  /** Slurm words the refusal of a stranger differently from one request to the next. */
  public static void requireOwner(User user, Job job, SlurmError otherwise) {
    if (!user.isRoot() && !user.equals(job.user())) {
      throw new SlurmRefusal(otherwise);
    }
  }
}
