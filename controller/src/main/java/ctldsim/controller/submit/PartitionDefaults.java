package ctldsim.controller.submit;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import ctldsim.common.conf.PartitionConf;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.state.Context;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.job.JobRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The partitions that a request goes to, and what it takes from them. */
final class PartitionDefaults {
  private static final SlurmError NO_DEFAULT =
      new SlurmError("No partition specified or system default partition");
  private static final SlurmError CLOSED =
      new SlurmError("Required partition not available (inactive or drain)");

  private final Context context;

  PartitionDefaults(Context context) {
    this.context = context;
  }

  /** The request with its {@link #partitionsOf}. */
  JobRequest withPartitions(JobRequest request) {
    ImmutableList<String> names = partitionsOf(request);
    return names.equals(request.partitions())
        ? request
        : request.toBuilder().partitions(names).build();
  }

  /** Those of the request's partitions that accept jobs, in the order of their naming. */
  ImmutableList<String> partitionsOf(JobRequest request) {
    ImmutableSet<String> names = ImmutableSet.copyOf(request.partitions());
    List<String> open = new ArrayList<>(1);
    for (String name : names.isEmpty() ? List.of(defaultPartition().name()) : names) {
      Partition tried = orAlternate(named(name));
      if (tried.conf().state().acceptsJobs()) {
        open.add(tried.name());
      }
    }
    if (open.isEmpty()) {
      throw new SlurmRefusal(CLOSED);
    }
    return ImmutableList.copyOf(open);
  }

  private Partition named(String name) {
    Optional<Partition> partition = context.partitions().find(name);
    if (partition.isEmpty()) {
      throw new SlurmRefusal(SlurmError.INVALID_PARTITION, "invalid partition specified: " + name);
    }
    return partition.get();
  }

  private Partition defaultPartition() {
    return context.partitions().defaultPartition().orElseThrow(() -> new SlurmRefusal(NO_DEFAULT));
  }

  private Partition orAlternate(Partition partition) {
    String alternate = partition.conf().alternate();
    return partition.conf().state().acceptsJobs() || alternate == null
        ? partition
        : context.partitions().find(alternate).orElse(partition);
  }

  /** Without a DefaultTime in the first partition, the limit is left open until the job starts. */
  JobRequest withDefaultTime(JobRequest request) {
    PartitionConf first = context.partitions().named(request.partitions()).get(0).conf();
    return request.timeLimit().isPresent() || first.defaultTime().isEmpty()
        ? request
        : request.toBuilder().timeLimit(first.defaultTime()).build();
  }

  JobRequest sortedByTier(JobRequest request) {
    if (request.partitions().size() == 1) {
      return request;
    }
    List<Partition> sorted = context.partitions().byTier(request.partitions());
    return request.toBuilder()
        .partitions(ImmutableList.copyOf(Lists.transform(sorted, Partition::name)))
        .build();
  }
}
