package ctldsim.controller.lifecycle;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.message.ControllerMessage;
import ctldsim.common.message.NodeShare;
import ctldsim.controller.job.Job;
import ctldsim.controller.node.Node;
import ctldsim.controller.state.Context;
import ctldsim.protocol.Tres;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.JobStatusBuilder;
import ctldsim.protocol.job.ResourceRequestBuilder;
import java.util.List;
import java.util.Set;

/** Takes nodes from a job that goes on without them. */
public final class JobResizer {
  private final Context context;
  private final JobStarter starter;

  public JobResizer(Context context, JobStarter starter) {
    this.context = context;
    this.starter = starter;
  }

  /** {@code NumNodes=} keeps the first nodes, and the job then shows that it asked for no more. */
  public void keepFirst(Job job, int count) {
    ImmutableList<String> nodes = job.status().nodes();
    ImmutableList<String> lost = nodes.subList(count, nodes.size());
    Allocation smaller = release(job, lost);
    ResourceRequestBuilder asked =
        job.request().resources().toBuilder().minNodes(count).maxNodes(count);
    asked.tasks(Math.min(asked.tasks(), smaller.tasks()));
    JobRequest request = job.request().toBuilder().resources(asked.build()).build();
    shrink(job, resized(job, smaller).request(request).requested(requestedFor(job, smaller)), lost);
  }

  /** {@code NodeList=} names the nodes that stay. */
  public void keepOnly(Job job, Set<String> kept) {
    ImmutableList<String> lost =
        job.status().nodes().stream()
            .filter(node -> !kept.contains(node))
            .collect(toImmutableList());
    if (!lost.isEmpty()) {
      shrink(job, resized(job, release(job, lost)), lost);
    }
  }

  /**
   * Takes a failed node from a {@code --no-kill} job. The node is told nothing, so a batch script
   * on it runs on (scenario no-kill-job-goes-on).
   */
  void goOnWithout(Job job, Node node) {
    Allocation smaller = release(job, List.of(node.name()));
    JobStatus next = resized(job, smaller).requested(requestedFor(job, smaller)).build();
    context.jobs().change(job, next, JobCause.LOST_NODE, node.name());
  }

  private void shrink(Job job, JobStatusBuilder next, ImmutableList<String> lost) {
    context.jobs().change(job, next.build(), JobCause.SHRUNK, HostList.compress(lost));
    if (!job.status().configuring()) {
      context
          .toNodes()
          .accept(
              new ControllerMessage.Terminate(
                  job.run(), lost, ControllerMessage.Terminate.Cause.SHRUNK, null));
    }
  }

  private JobStatusBuilder resized(Job job, Allocation smaller) {
    return job.status().toBuilder().allocation(smaller).resizeTime(context.now());
  }

  /** Where memory is not counted an allocation has none, and the request keeps its own. */
  private static Tres requestedFor(Job job, Allocation smaller) {
    Tres held = smaller.tres();
    long memory = held.memory() > 0 ? held.memory() : job.status().requested().memory();
    return new Tres(held.cpus(), memory, held.nodes(), held.billing(), held.others());
  }

  /** Frees the job's shares of the nodes {@code lost}, and returns what it has left. */
  private Allocation release(Job job, List<String> lost) {
    Allocation booked = job.allocation();
    for (String node : lost) {
      context
          .nodes()
          .vacate(
              context.nodes().get(node), job, booked.shareOn(node).orElseThrow(), booked.claim());
    }
    Allocation old = job.status().allocated();
    ImmutableList<NodeShare> kept =
        old.shares().stream()
            .filter(share -> !lost.contains(share.node()))
            .collect(toImmutableList());
    Tres tres =
        context
            .partitions()
            .find(old.partition())
            .map(partition -> starter.tresOf(job, partition, kept))
            .orElse(old.tres());
    return new Allocation(
        old.partition(), kept, old.claim(), old.exclusivity(), tres, old.source());
  }
}
