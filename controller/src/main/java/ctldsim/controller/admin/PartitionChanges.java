package ctldsim.controller.admin;

import com.google.common.collect.ImmutableSet;
import ctldsim.common.conf.PartitionConf;
import ctldsim.common.conf.PartitionConfBuilder;
import ctldsim.common.conf.PartitionLine;
import ctldsim.common.process.User;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.slurmdbd.AccountingDatabase;
import ctldsim.controller.state.Context;
import ctldsim.protocol.AdminErrors;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Creates, updates and deletes partitions. */
public final class PartitionChanges {
  private final Context context;
  private final AccountingDatabase database;

  public PartitionChanges(Context context, AccountingDatabase database) {
    this.context = context;
    this.database = database;
  }

  public void create(User user, String name, UnaryOperator<PartitionConf> settings) {
    Permissions.requireAdministrator(user);
    if (context.partitions().find(name).isPresent()) {
      throw new SlurmRefusal(SlurmError.INVALID_PARTITION);
    }
    // Unlike a line of slurm.conf, scontrol starts from MinNodes=1.
    PartitionConf blank =
        PartitionConfBuilder.builder(PartitionLine.defaults(name)).minNodes(1).build();
    store(blank, settings.apply(blank));
  }

  public void update(User user, String name, UnaryOperator<PartitionConf> settings) {
    Permissions.requireAdministrator(user);
    PartitionConf before = existing(name).conf();
    store(before, settings.apply(before));
  }

  /** Refused while any job that has not finished names the partition. */
  public void delete(User user, String name) {
    Permissions.requireAdministrator(user);
    Partition partition = existing(name);
    if (Stream.concat(context.jobs().pending().stream(), context.jobs().running().stream())
        .anyMatch(job -> job.status().partitions().contains(partition.name()))) {
      throw new SlurmRefusal(AdminErrors.PARTITION_IN_USE);
    }
    context.partitions().remove(name);
    context.passes().request();
  }

  private Partition existing(String name) {
    return context
        .partitions()
        .find(name)
        .orElseThrow(() -> new SlurmRefusal(SlurmError.INVALID_PARTITION));
  }

  private void store(PartitionConf before, PartitionConf after) {
    Set<String> known = qosNames(before);
    for (String qos : qosNames(after)) {
      if (!known.contains(qos) && database.qos(qos).isEmpty()) {
        throw new SlurmRefusal(AdminErrors.INVALID_QOS);
      }
    }
    context.partitions().put(after);
    context.passes().request();
  }

  private static Set<String> qosNames(PartitionConf conf) {
    return Stream.of(
            Stream.ofNullable(conf.qos()), conf.allowQos().stream(), conf.denyQos().stream())
        .flatMap(names -> names)
        .collect(ImmutableSet.toImmutableSet());
  }
}
