package ctldsim.controller.admin;

import ctldsim.common.conf.PartitionConf;
import ctldsim.common.process.User;
import ctldsim.controller.accounting.Privileges;
import ctldsim.controller.job.Job;
import ctldsim.controller.partition.Partition;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;

/** Who may change which job, and see which partition. */
public final class Permissions {
  private final Privileges privileges;

  public Permissions(Privileges privileges) {
    this.privileges = privileges;
  }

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

  /** An operator sees every partition; others those that are not hidden and allow their group. */
  public boolean sees(User user, Partition partition) {
    PartitionConf conf = partition.conf();
    boolean allowed = conf.allowGroups().isEmpty() || conf.allowGroups().contains(user.name());
    return (allowed && !conf.hidden()) || privileges.isOperator(user);
  }
}
