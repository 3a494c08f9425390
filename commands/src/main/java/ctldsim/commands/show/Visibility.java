package ctldsim.commands.show;

import ctldsim.common.conf.PartitionConf;
import ctldsim.common.process.User;
import ctldsim.controller.partition.Partition;

/** What the controller keeps from a user who does not ask for everything. */
public final class Visibility {
  private Visibility() {}

  /** Root sees every partition; others those that are not hidden and that allow their group. */
  public static boolean shows(Partition partition, User user) {
    PartitionConf conf = partition.conf();
    return user.isRoot()
        || (!conf.hidden()
            && (conf.allowGroups().isEmpty() || conf.allowGroups().contains(user.name())));
  }
}
