package ctldsim.controller.rpc;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.MemorySpec;
import ctldsim.common.conf.PartitionConf;
import ctldsim.common.gres.GresSpec;
import ctldsim.controller.job.Job;
import ctldsim.controller.node.Node;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.Hold;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobSize;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.JobView;
import ctldsim.protocol.job.JobView.Exclusivity;
import ctldsim.protocol.job.JobView.OverSubscription;
import ctldsim.protocol.job.JobViewBuilder;
import ctldsim.protocol.job.NodeClaim;
import ctldsim.protocol.job.Plan;
import ctldsim.protocol.job.ResourceRequest.Sharing;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Derives what the commands show of a job. */
final class JobViews {
  private final ControllerParts parts;
  private final Context context;
  private final JobTimings timings;
  private final JobResourceViews resources;

  JobViews(ControllerParts parts) {
    this.parts = parts;
    this.context = parts.context();
    this.timings = new JobTimings(parts);
    this.resources = new JobResourceViews(parts);
  }

  JobView of(Job job, boolean details) {
    JobStatus status = job.status();
    if (status.isPending()) {
      context.passes().showPlans();
    }
    JobRequest request = job.request();
    Optional<PartitionConf> first =
        context.partitions().named(status.partitions()).stream().findFirst().map(Partition::conf);
    Optional<PartitionConf> gpuDefaults = first.filter(partition -> asksForGpus(request));
    return JobViewBuilder.builder()
        .status(status)
        .obstacle(job.obstacle())
        .dependency(parts.dependencies().remaining(job).orElse(null))
        .ranks(ranks(job, status.partitions()))
        .priorityByPartition(
            ranks(job, hasSeveralPriorities(job) ? request.partitions() : List.of()))
        .requeue(
            requireNonNullElse(request.requeue(), context.conf().number(ConfKey.JOB_REQUEUE) != 0))
        .times(timings.of(job, first))
        .size(JobSize.of(status))
        .memory(memory(request, gpuDefaults))
        .tresRequests(tresRequests(request, gpuDefaults))
        .overSubscribe(overSubscribe(status, first))
        .exclusive(exclusive(request, first))
        .plannedNodes(job.plan().map(Plan::nodes).orElse(ImmutableList.of()))
        .completingNodes(completingNodes(status))
        .licenses(status.allocation() == null ? null : counted(request.licenses()))
        .resources(details && status.allocation() != null ? resources.of(job, first) : null)
        .build();
  }

  private boolean hasSeveralPriorities(Job job) {
    return job.request().partitions().size() > 1
        && job.status().hold() == Hold.NONE
        && parts.priorities().isMultifactor();
  }

  private ImmutableList<JobView.Rank> ranks(Job job, List<String> partitions) {
    return partitions.stream().map(name -> rank(job, name)).collect(toImmutableList());
  }

  private JobView.Rank rank(Job job, String partition) {
    int tier =
        context.partitions().find(partition).map(found -> found.conf().priorityTier()).orElse(0);
    return new JobView.Rank(partition, tier, job.priorityIn(partition));
  }

  private static boolean asksForGpus(JobRequest request) {
    return request.resources().gres().stream().anyMatch(gres -> gres.name().equals(GresSpec.GPU));
  }

  private static MemorySpec memory(JobRequest request, Optional<PartitionConf> gpuDefaults) {
    OptionalLong perGpu = gpuDefaults.map(PartitionConf::defMemPerGpu).orElse(OptionalLong.empty());
    MemorySpec asked =
        requireNonNullElse(
            request.resources().memory(), new MemorySpec(MemorySpec.Per.NODE, perGpu.orElse(0)));
    return perGpu.isPresent() ? new MemorySpec(MemorySpec.Per.GPU, asked.mebibytes()) : asked;
  }

  /** The order in which scontrol prints these happens to be alphabetical. */
  private static ImmutableMap<String, String> tresRequests(
      JobRequest request, Optional<PartitionConf> gpuDefaults) {
    Map<String, String> lines = new TreeMap<>();
    gpuDefaults.ifPresent(
        partition -> {
          partition.defCpuPerGpu().ifPresent(cpus -> lines.put("CpusPerTres", "gpu:" + cpus));
          partition.defMemPerGpu().ifPresent(memory -> lines.put("MemPerTres", "gpu:" + memory));
        });
    lines.putAll(request.submission().tres());
    return ImmutableMap.copyOf(lines);
  }

  private static OverSubscription overSubscribe(JobStatus job, Optional<PartitionConf> partition) {
    Sharing asked = job.request().resources().sharing();
    Allocation allocation = job.allocation();
    if (asked == Sharing.OVERSUBSCRIBE
        || (allocation != null && allocation.claim() == NodeClaim.SHARED_CPUS)) {
      return OverSubscription.YES;
    }
    return asked != Sharing.EXCLUSIVE && partition.filter(JobViews::allowsSharing).isPresent()
        ? OverSubscription.OK
        : OverSubscription.NO;
  }

  private static boolean allowsSharing(PartitionConf partition) {
    return partition.shareCount() > 1
        || partition.overSubscribe() == PartitionConf.OverSubscribe.FORCE;
  }

  private static Exclusivity exclusive(JobRequest request, Optional<PartitionConf> partition) {
    return switch (request.resources().sharing()) {
      case OVERSUBSCRIBE -> Exclusivity.NO;
      case EXCLUSIVE -> Exclusivity.NODE;
      case EXCLUSIVE_USER -> Exclusivity.USER;
      case DEFAULT -> partition.map(JobViews::exclusive).orElse(Exclusivity.NO);
    };
  }

  private static Exclusivity exclusive(PartitionConf partition) {
    if (partition.exclusiveUser()) {
      return Exclusivity.USER;
    }
    return partition.overSubscribe() == PartitionConf.OverSubscribe.EXCLUSIVE
        ? Exclusivity.NODE
        : Exclusivity.NO;
  }

  private ImmutableList<String> completingNodes(JobStatus job) {
    Allocation allocation = job.allocation();
    if (allocation == null || !job.completing()) {
      return ImmutableList.of();
    }
    return allocation.nodes().stream()
        .filter(name -> context.nodes().find(name).filter(Node::isCompleting).isPresent())
        .collect(toImmutableList());
  }

  private static @Nullable String counted(@Nullable String licenses) {
    return licenses == null
        ? null
        : Splitter.on(',')
            .omitEmptyStrings()
            .splitToStream(licenses)
            .map(license -> license.contains(":") ? license : license + ":1")
            .collect(joining(","));
  }
}
