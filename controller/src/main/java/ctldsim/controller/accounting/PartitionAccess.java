package ctldsim.controller.accounting;

import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.PartitionConf;
import ctldsim.controller.job.Obstacle;
import ctldsim.controller.job.PendingReason;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** A partition's AllowAccounts, DenyAccounts, AllowQos and DenyQos. */
final class PartitionAccess {
  private PartitionAccess() {}

  /** Why the account is shut out. {@code line} is the job's account and all above it. */
  static Optional<Obstacle> ofAccount(PartitionConf partition, List<String> line) {
    return test("account", partition, partition.allowAccounts(), partition.denyAccounts(), line);
  }

  static Optional<Obstacle> ofQos(PartitionConf partition, String qos) {
    return test("QOS", partition, partition.allowQos(), partition.denyQos(), ImmutableList.of(qos));
  }

  /** An Allow list, where there is one, makes the Deny list void. */
  private static Optional<Obstacle> test(
      String kind,
      PartitionConf partition,
      List<String> allowed,
      List<String> denied,
      List<String> names) {
    boolean allows = !allowed.isEmpty();
    List<String> listed = allows ? allowed : denied;
    if (Collections.disjoint(listed, names) != allows) {
      return Optional.empty();
    }
    String list = String.join(",", listed);
    String clause =
        partition.name()
            + (allows ? " allows " + list + " not " : " denies " + list + " including ")
            + names.get(0);
    return Optional.of(
        new Obstacle(
            new PendingReason(
                "Job's " + kind + " not permitted to use this partition (" + clause + ")"),
            () ->
                "partition "
                    + partition.name()
                    + (allows ? " allows only the " : " denies the ")
                    + kind
                    + " "
                    + list
                    + ", and the job's is "
                    + names.get(0)));
  }
}
