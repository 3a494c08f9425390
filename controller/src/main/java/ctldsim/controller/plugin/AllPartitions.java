package ctldsim.controller.plugin;

import static java.util.stream.Collectors.joining;

import ctldsim.common.process.User;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.partition.PartitionTable;

/** The plugin all_partitions: a job that names no partition gets all that accept jobs. */
record AllPartitions(PartitionTable partitions) implements SubmitPlugin {
  @Override
  public void submit(JobDesc desc, User caller) {
    if (desc.text(DescField.PARTITION).isEmpty()) {
      desc.write(
          DescField.PARTITION,
          partitions.all().stream()
              .filter(partition -> partition.conf().state().acceptsJobs())
              .map(Partition::name)
              .collect(joining(",")));
    }
  }
}
