package ctldsim.controller.accounting;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import ctldsim.common.conf.PartitionConf;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.slurmdbd.AccountingDatabase;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.PendingReason;
import ctldsim.protocol.job.ReasonCode;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** A partition's AllowAccounts, DenyAccounts, AllowQos and DenyQos. */
final class PartitionAccess {
  private final AccountingDatabase database;
  private final Enforcement enforcement;

  PartitionAccess(AccountingDatabase database, Enforcement enforcement) {
    this.database = database;
    this.enforcement = enforcement;
  }

  Optional<Obstacle> obstacleTo(JobRequest request, Partition partition) {
    String qos = request.qos();
    return obstacleToAccount(request, partition)
        .or(
            () ->
                qos != null && enforcement.database()
                    ? ofQos(partition.conf(), qos)
                    : Optional.empty());
  }

  Optional<Obstacle> obstacleToAccount(JobRequest request, Partition partition) {
    PartitionConf conf = partition.conf();
    if (!enforcement.associations()
        || (conf.allowAccounts().isEmpty() && conf.denyAccounts().isEmpty())) {
      return Optional.empty();
    }
    return database
        .associationFor(request.user().name(), request.account(), partition.name())
        .map(own -> Lists.transform(database.lineOf(own), each -> each.key().account()))
        .flatMap(line -> ofAccount(conf, line));
  }

  /** Why the account is shut out. {@code line} is the job's account and all above it. */
  private static Optional<Obstacle> ofAccount(PartitionConf partition, List<String> line) {
    return objection(partition.allowAccounts(), partition.denyAccounts(), line)
        .map(
            clause ->
                new Obstacle(
                    PendingReason.PARTITION_CONFIG,
                    () -> "of accounts, partition " + partition.name() + clause));
  }

  private static Optional<Obstacle> ofQos(PartitionConf partition, String qos) {
    return objection(partition.allowQos(), partition.denyQos(), ImmutableList.of(qos))
        .map(
            clause ->
                new Obstacle(
                    new PendingReason(ReasonCode.QOS_DENIED, partition.name() + clause),
                    () -> "of QOS, partition " + partition.name() + clause));
  }

  /** An Allow list, where there is one, makes the Deny list void. */
  private static Optional<String> objection(
      List<String> allowed, List<String> denied, List<String> names) {
    if (!allowed.isEmpty()) {
      return Collections.disjoint(allowed, names)
          ? Optional.of(" allows " + String.join(",", allowed) + " not " + names.get(0))
          : Optional.empty();
    }
    return Collections.disjoint(denied, names)
        ? Optional.empty()
        : Optional.of(" denies " + String.join(",", denied) + " including " + names.get(0));
  }
}
