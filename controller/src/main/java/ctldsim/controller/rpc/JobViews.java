package ctldsim.controller.rpc;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Joiner;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.primitives.ImmutableIntArray;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.PartitionConf;
import ctldsim.controller.job.Job;
import ctldsim.controller.node.Node;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.select.Constraint;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.Exclusivity;
import ctldsim.protocol.job.Hold;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.JobView;
import ctldsim.protocol.job.JobView.OverSubscription;
import ctldsim.protocol.job.JobViewBuilder;
import ctldsim.protocol.job.Plan;
import ctldsim.protocol.job.ResourceRequest;
import ctldsim.protocol.job.ResourceRequest.Sharing;
import java.util.List;
import java.util.Optional;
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
    Optional<PartitionConf> partition =
        context.partitions().find(job.partitionLastTried()).map(Partition::conf);
    JobSizes sizes = new JobSizes(job, context);
    ImmutableList<String> leaving = completingNodes(status);
    return JobViewBuilder.builder()
        .status(job.showsNoTasks() ? withoutTasks(status) : status)
        .obstacle(parts.arrays().shownObstacle(job))
        .dependency(parts.dependencies().remaining(job).orElse(null))
        .ranks(ranks(job, shownPartitions(job)))
        .priority(inShownQos(job).priorityIn(job.partitionLastTried()))
        .priorityByPartition(
            ranks(job, hasSeveralPriorities(job) ? request.partitions() : List.of()))
        .requeue(
            requireNonNullElse(request.requeue(), context.conf().number(ConfKey.JOB_REQUEUE) != 0))
        .times(timings.of(job, partition))
        .size(sizes.size(leaving))
        .memory(sizes.memory())
        .tresRequests(sizes.tresRequests())
        .overSubscribe(overSubscribe(status, partition))
        .exclusive(exclusive(request, partition))
        .plannedNodes(job.plan().map(Plan::nodes).orElse(ImmutableList.of()))
        .completingNodes(leaving)
        .licenses(status.allocation() == null ? null : licensesOf(job))
        .features(featuresOf(status))
        .resources(details && status.allocation() != null ? resources.of(job, partition) : null)
        .build();
  }

  /** A waiting job shows the priority of the last of its QOS (scenario job-with-several-qos). */
  private static Job inShownQos(Job job) {
    List<Job> tried = job.status().isPending() ? job.inEachQos() : List.of(job);
    return tried.get(tried.size() - 1);
  }

  private static JobStatus withoutTasks(JobStatus status) {
    return status.toBuilder()
        .array(requireNonNull(status.array()).withTasks(ImmutableIntArray.of()))
        .build();
  }

  private static List<String> shownPartitions(Job job) {
    if (!job.status().isPending()) {
      return List.of(job.partitionLastTried());
    }
    List<String> listed = job.trial().listedPartitions();
    return listed.isEmpty() ? job.request().partitions() : listed;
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
    return new JobView.Rank(partition, tier, inShownQos(job).priorityIn(partition));
  }

  private static OverSubscription overSubscribe(JobStatus job, Optional<PartitionConf> partition) {
    Sharing asked = job.request().resources().sharing();
    if (job.oversubscribes()) {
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
    Sharing wish = request.resources().sharing();
    return partition.map(conf -> Exclusivity.of(wish, conf)).orElse(Exclusivity.of(wish));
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

  private @Nullable String licensesOf(Job job) {
    return Strings.emptyToNull(
        Joiner.on(';').withKeyValueSeparator(':').join(parts.licenses().takenBy(job)));
  }

  private @Nullable String featuresOf(JobStatus job) {
    ResourceRequest asked = job.request().resources();
    String prefer = asked.prefer();
    boolean met =
        prefer != null
            && !job.nodes().isEmpty()
            && Constraint.isMetBy(job.nodes(), prefer, parts.context().nodes());
    String features = met ? prefer : asked.constraint();
    return features == null ? null : features.replace(',', '&');
  }
}
