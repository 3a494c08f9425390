package ctldsim.controller.rpc;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.primitives.ImmutableIntArray;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.PartitionConf;
import ctldsim.common.message.NodeShare;
import ctldsim.controller.job.Job;
import ctldsim.controller.node.Node;
import ctldsim.protocol.job.CoreSpec;
import ctldsim.protocol.job.JobResources;
import ctldsim.protocol.job.NodeClaim;
import ctldsim.protocol.step.Step;
import ctldsim.protocol.step.StepShare;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Derives what the commands show of a job's share of each node. */
final class JobResourceViews {
  private final ControllerParts parts;

  JobResourceViews(ControllerParts parts) {
    this.parts = parts;
  }

  JobResources of(Job job, Optional<PartitionConf> partition) {
    List<Step> holders = parts.steps().of(job.id()).stream().filter(Step::holdsResources).toList();
    return new JobResources(
        parts.holdingText().total(job),
        selectType(partition),
        rows(job, partition),
        job.status().allocated().shares().stream()
            .map(share -> onNode(job, share, holders))
            .collect(toImmutableList()));
  }

  private ImmutableList<String> selectType(Optional<PartitionConf> partition) {
    String words =
        partition
            .map(PartitionConf::selectTypeParameters)
            .or(() -> parts.context().conf().text(ConfKey.SELECT_TYPE_PARAMETERS))
            .orElse("");
    return ImmutableList.copyOf(
        Splitter.on(',').omitEmptyStrings().split(Ascii.toUpperCase(words)));
  }

  private static JobResources.Rows rows(Job job, Optional<PartitionConf> partition) {
    if (partition
        .filter(conf -> conf.overSubscribe() == PartitionConf.OverSubscribe.EXCLUSIVE)
        .isPresent()) {
      return JobResources.Rows.RESERVED;
    }
    return job.status().allocated().claim() == NodeClaim.SHARED_CPUS
        ? JobResources.Rows.AVAILABLE
        : JobResources.Rows.ONE_ROW;
  }

  private JobResources.OnNode onNode(Job job, NodeShare share, List<Step> holders) {
    Optional<NodeConf> node = parts.context().nodes().find(share.node()).map(Node::conf);
    int threads = node.map(NodeConf::threadsPerCore).orElse(1);

    int exactCpus =
        cpus(sharesOn(share.node(), holders.stream().filter(step -> takesPart(step, job))));
    // Steps are counted in CPUs, so the job's lowest cores stand for those that they occupy.
    int stepCores = Math.min(share.cores().length(), (exactCpus + threads - 1) / threads);
    ImmutableIntArray occupied = share.cores().subArray(0, stepCores);
    return new JobResources.OnNode(
        node.map(conf -> withoutSpecialized(share, job, conf)).orElse(share),
        node.map(NodeConf::sockets).orElse(1),
        node.map(NodeConf::coresPerSocket).orElse(share.cores().length()),
        threads,
        job.status().holdsResources() ? parts.holdingText().onNode(job, share) : "",
        cpus(sharesOn(share.node(), holders.stream())),
        sharesOn(share.node(), holders.stream().filter(JobResourceViews::asksForMemory)).stream()
            .mapToLong(StepShare::memory)
            .sum(),
        occupied);
  }

  private static NodeShare withoutSpecialized(NodeShare share, Job job, NodeConf node) {
    CoreSpec spec = job.request().resources().coreSpec();
    return spec == null
        ? share
        : new NodeShare(
            share.node(),
            share.tasks(),
            share.cpus(),
            spec.coresLeft(share.cores(), node.sockets(), node.coresPerSocket()),
            share.memory(),
            share.gres());
  }

  private static boolean takesPart(Step step, Job job) {
    return step.request().exact() && step.tres().cpus() < job.allocation().tres().cpus();
  }

  private static boolean asksForMemory(Step step) {
    return step.request().resources().memory() != null;
  }

  private static List<StepShare> sharesOn(String node, Stream<Step> steps) {
    return steps
        .flatMap(step -> step.shares().stream())
        .filter(share -> share.node().equals(node))
        .toList();
  }

  private static int cpus(List<StepShare> shares) {
    return shares.stream().mapToInt(StepShare::cpus).sum();
  }
}
