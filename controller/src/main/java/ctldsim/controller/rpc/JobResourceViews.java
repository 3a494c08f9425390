package ctldsim.controller.rpc;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.primitives.ImmutableIntArray;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.message.NodeShare;
import ctldsim.controller.job.Job;
import ctldsim.controller.node.Node;
import ctldsim.protocol.job.JobResources;
import ctldsim.protocol.step.Step;
import ctldsim.protocol.step.StepShare;
import java.util.List;
import java.util.Optional;

/** Derives what the commands show of a job's share of each node. */
final class JobResourceViews {
  private final ControllerParts parts;

  JobResourceViews(ControllerParts parts) {
    this.parts = parts;
  }

  JobResources of(Job job) {
    List<StepShare> held =
        parts.steps().of(job.id()).stream()
            .filter(Step::holdsResources)
            .flatMap(step -> step.shares().stream())
            .toList();
    return new JobResources(
        parts.holdingText().total(job),
        job.allocation().shares().stream()
            .map(share -> onNode(job, share, held))
            .collect(toImmutableList()));
  }

  private JobResources.OnNode onNode(Job job, NodeShare share, List<StepShare> held) {
    Optional<NodeConf> node = parts.context().nodes().find(share.node()).map(Node::conf);
    int threads = node.map(NodeConf::threadsPerCore).orElse(1);
    List<StepShare> here = held.stream().filter(step -> step.node().equals(share.node())).toList();
    int stepCpus = here.stream().mapToInt(StepShare::cpus).sum();
    // Steps are counted in CPUs, so the job's lowest cores stand for those that they occupy.
    int stepCores = Math.min(share.cores().length(), (stepCpus + threads - 1) / threads);
    ImmutableIntArray occupied = share.cores().subArray(0, stepCores);
    return new JobResources.OnNode(
        share,
        node.map(NodeConf::sockets).orElse(1),
        node.map(NodeConf::coresPerSocket).orElse(share.cores().length()),
        threads,
        job.status().holdsResources() ? parts.holdingText().onNode(job, share) : "",
        stepCpus,
        here.stream().mapToLong(StepShare::memory).sum(),
        occupied);
  }
}
