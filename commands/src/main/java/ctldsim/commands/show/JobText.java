package ctldsim.commands.show;

import ctldsim.common.conf.MemorySpec;
import ctldsim.common.conf.PartitionConf;
import ctldsim.common.hostlist.HostList;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.partition.PartitionTable;
import ctldsim.protocol.Tres;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.NodeClaim;
import ctldsim.protocol.job.ResourceRequest;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A job's size and terms as squeue, scontrol and sacct give them. */
public final class JobText {
  private JobText() {}

  /** Text that may be unset, which prints as {@code (null)}. */
  public static String orNull(@Nullable String text) {
    return text == null || text.isEmpty() ? "(null)" : text;
  }

  /** The nodes that it has or had, as a host list; empty if none. */
  public static String nodeList(JobStatus job) {
    Allocation allocation = job.allocation();
    return allocation == null ? "" : HostList.compressSorted(allocation.nodes());
  }

  /** The node that runs or ran its script; none is chosen while its nodes boot. */
  public static Optional<String> batchHost(JobStatus job) {
    return Optional.ofNullable(job.allocation())
        .filter(given -> !job.configuring())
        .map(given -> given.shares().get(0).node());
  }

  /** What it was given, or else what it asks for. */
  public static Tres tres(JobStatus job) {
    Allocation allocation = job.allocation();
    return allocation == null ? job.requested() : allocation.tres();
  }

  /** How many nodes it was given, or else is expected to take. */
  public static long nodes(JobStatus job) {
    Allocation allocation = job.allocation();
    return allocation == null ? job.expectedNodes() : allocation.tres().nodes();
  }

  /** The most nodes that it asks for; 0 if it does not say. Without -N each task may take one. */
  public static long maxNodes(JobStatus job) {
    ResourceRequest asked = job.request().resources();
    return asked.maxNodes() > 0 ? asked.maxNodes() : asked.tasks();
  }

  public static long tasks(JobStatus job) {
    ResourceRequest asked = job.request().resources();
    if (asked.tasks() > 0) {
      return asked.tasks();
    }
    return tres(job).nodes() * Math.max(1, asked.tasksPerNode());
  }

  /** The fewest CPUs that will do on a node. */
  public static int minCpusPerNode(JobStatus job) {
    ResourceRequest asked = job.request().resources();
    return Math.max(
        asked.minCpusPerNode(),
        Math.max(1, asked.cpusPerTask()) * Math.max(1, asked.tasksPerNode()));
  }

  /** The MiB that it asks for each node, CPU or GPU; 0 if it names none. */
  public static long minMemory(JobStatus job) {
    MemorySpec memory = job.request().resources().memory();
    return memory == null ? 0 : memory.mebibytes();
  }

  /** YES if the job shares CPUs or offers to, OK if its partition allows it, and else NO. */
  public static String overSubscribe(JobStatus job, PartitionTable partitions) {
    if (sharesCpus(job)) {
      return "YES";
    }
    boolean allowed = firstPartition(job, partitions).filter(JobText::allowsSharing).isPresent();
    return allowed && job.request().resources().sharing() != ResourceRequest.Sharing.EXCLUSIVE
        ? "OK"
        : "NO";
  }

  /** Whether it asked to share CPUs, or its partition made it. */
  public static boolean sharesCpus(JobStatus job) {
    Allocation allocation = job.allocation();
    return job.request().resources().sharing() == ResourceRequest.Sharing.OVERSUBSCRIBE
        || (allocation != null && allocation.claim() == NodeClaim.SHARED_CPUS);
  }

  private static boolean allowsSharing(PartitionConf partition) {
    return partition.shareCount() > 1
        || partition.overSubscribe() == PartitionConf.OverSubscribe.FORCE;
  }

  /** NODE, USER or NO: from whom the job or its partition keeps its nodes. */
  public static String exclusive(JobStatus job, PartitionTable partitions) {
    return switch (job.request().resources().sharing()) {
      case OVERSUBSCRIBE -> "NO";
      case EXCLUSIVE -> "NODE";
      case EXCLUSIVE_USER -> "USER";
      case DEFAULT -> firstPartition(job, partitions).map(JobText::exclusive).orElse("NO");
    };
  }

  private static String exclusive(PartitionConf partition) {
    if (partition.exclusiveUser()) {
      return "USER";
    }
    return partition.overSubscribe() == PartitionConf.OverSubscribe.EXCLUSIVE ? "NODE" : "NO";
  }

  private static Optional<PartitionConf> firstPartition(JobStatus job, PartitionTable partitions) {
    return partitions.named(job.partitions()).stream().findFirst().map(Partition::conf);
  }
}
