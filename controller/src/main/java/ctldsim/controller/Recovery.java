package ctldsim.controller;

import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.NodeConfBuilder;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.gres.GresSpec;
import ctldsim.common.gres.Holding;
import ctldsim.common.message.NodeShare;
import ctldsim.common.process.ExitStatus;
import ctldsim.controller.job.Job;
import ctldsim.controller.lifecycle.Requeuer;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeShape;
import ctldsim.controller.node.Occupation;
import ctldsim.controller.node.SavedNode;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.job.JobStatusBuilder;
import ctldsim.protocol.job.McsLabels;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.PendingReason;
import ctldsim.protocol.job.ResourceRequest;
import ctldsim.protocol.node.NodeFlag;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Fills a new controller's tables from saved state, and fails the jobs that the new slurm.conf has
 * taken something from. It runs before any other part exists.
 */
final class Recovery {

  private final Context context;

  private Recovery(Context context) {
    this.context = context;
  }

  /**
   * slurm.conf's nodes, and then the saved dynamic ones in their order, as far as there is room.
   */
  static List<NodeConf> nodesOf(SlurmConf conf, SavedState saved) {
    Map<String, NodeConf> nodes = new LinkedHashMap<>();
    conf.nodes().forEach(node -> nodes.put(node.name(), node));
    for (SavedNode node : saved.nodes()) {
      if (node.status().has(NodeFlag.DYNAMIC_NORM) && nodes.size() < conf.maxNodeCount()) {
        nodes.putIfAbsent(node.name(), node.conf());
      } else if (node.status().has(NodeFlag.CLOUD)
          && node.conf().topology() != null
          && !node.status().has(NodeFlag.POWERED_DOWN)) {
        // A cloud node that is on stays in the switch or block to which scontrol has moved it.
        nodes.computeIfPresent(
            node.name(),
            (name, declared) ->
                NodeConfBuilder.builder(declared).topology(node.conf().topology()).build());
      }
    }
    return List.copyOf(nodes.values());
  }

  static void restore(Context context, SavedState saved) {
    Recovery recovery = new Recovery(context);
    UnsavedState unsaved = saved.unsaved();
    if (unsaved != null) {
      recovery.restoreLiveNodes(saved.nodes(), unsaved);
    } else if (!saved.nodes().isEmpty()) {
      saved.nodes().forEach(node -> node.restoreInto(context.nodes()));
      recovery.report(saved);
    }
    if (context.nodes().size() > context.conf().nodes().size()) {
      context.nodes().regroup();
    }
    for (Job job : List.copyOf(context.jobs().running())) {
      recovery.restoreRun(job);
    }
    if (unsaved == null) {
      recovery.forgetLabels();
    }
    for (Job job : context.jobs().all()) {
      if (job.status().isPending()) {
        recovery.obstacleToAnyRun(job).ifPresent(obstacle -> recovery.fail(job, obstacle));
      }
    }
  }

  /**
   * Jobs are restored before MCSParameters is read, so only those with {@code --exclusive=mcs}
   * label their nodes again (scenario mcs-user-labels-are-private).
   */
  private void forgetLabels() {
    for (Node node : context.nodes().all()) {
      if (node.usage().mcsLabel() != null
          && node.jobs().stream().map(Job::request).noneMatch(McsLabels::asksToBeApart)) {
        context.nodes().forgetLabel(node);
      }
    }
  }

  private void restoreLiveNodes(List<SavedNode> nodes, UnsavedState unsaved) {
    nodes.forEach(node -> node.restoreUnchanged(context.nodes()));
    unsaved
        .activeFeatures()
        .forEach(
            (name, active) -> {
              Node node = context.nodes().get(name);
              context.nodes().describe(node, node.conf(), active);
            });
  }

  /** A start forgets the devices of cloud nodes, but a snapshot's controller has not started. */
  static void restoreDevices(Context context, SavedState saved) {
    for (SavedNode node : saved.nodes()) {
      if (saved.unsaved() != null && node.registration() != null) {
        context.nodes().setGres(context.nodes().get(node.name()), node.gres());
      }
    }
  }

  private void report(SavedState saved) {
    int known = 0;
    for (SavedNode node : saved.nodes()) {
      if (context.nodes().find(node.name()).isPresent()) {
        known++;
      } else {
        context.log("error: Node " + node.name() + " has vanished from configuration");
      }
    }
    context.log("Recovered state of " + known + " nodes");
    context.log("Recovered information about " + saved.jobs().size() + " jobs");
  }

  private void restoreRun(Job job) {
    Optional<Obstacle> fatal = obstacleToAnyRun(job);
    Optional<Obstacle> misfit =
        job.allocation().shares().stream()
            .filter(share -> !stillFits(share))
            .findFirst()
            .map(share -> lacks(PendingReason.NODE_DOWN, share.node() + " as it was"));
    if (fatal.isPresent()) {
      fail(job, fatal.get());
    } else if (misfit.isEmpty()) {
      Occupation occupation = context.occupationBy(job, job.allocation().claim());
      for (NodeShare share : job.allocation().shares()) {
        context.nodes().occupy(context.nodes().get(share.node()), share, occupation);
      }
    } else if (Requeuer.mayRequeue(job, context.conf())) {
      int restarts = job.status().restarts() + 1;
      end(job, job.status().toBuilder().state(JobState.PENDING).restarts(restarts), misfit.get());
      context.jobs().setObstacle(job, Requeuer.DELAY);
    } else {
      fail(job, misfit.get());
    }
  }

  /** Its partitions are all gone, or a node that it names is. */
  private Optional<Obstacle> obstacleToAnyRun(Job job) {
    List<String> partitions = job.status().partitions();
    if (context.partitions().named(partitions).isEmpty()) {
      return Optional.of(
          lacks(PendingReason.PARTITION_DOWN, "partition " + String.join(",", partitions)));
    }
    ResourceRequest request = job.request().resources();
    return Stream.concat(request.requiredNodes().stream(), request.excludedNodes().stream())
        .filter(name -> context.nodes().find(name).isEmpty())
        .findFirst()
        .map(name -> lacks(PendingReason.NODE_DOWN, name));
  }

  private static Obstacle lacks(PendingReason reason, String what) {
    return new Obstacle(reason, () -> "slurm.conf no longer has " + what);
  }

  private boolean stillFits(NodeShare share) {
    NodeShape shape = context.nodes().find(share.node()).map(Node::shape).orElse(null);
    return shape != null
        && share.cores().stream().allMatch(core -> core < shape.cores())
        && share.gres().stream().allMatch(holding -> stillFits(holding, shape));
  }

  /** An index means nothing among another number of GPUs. */
  private static boolean stillFits(Holding holding, NodeShape shape) {
    if (shape.gres(holding.name()).isEmpty()) {
      return false;
    }
    return !(holding instanceof Holding.Devices devices)
        || !holding.name().equals(GresSpec.GPU)
        || shape
            .gres(GresSpec.GPU)
            .filter(gpus -> gpus.knowsDevices() || gpus.configured() == devices.amounts().length())
            .isPresent();
  }

  private void fail(Job job, Obstacle why) {
    end(job, job.status().toBuilder().state(JobState.NODE_FAIL).exit(ExitStatus.killedBy(1)), why);
    context.jobs().setObstacle(job, why);
  }

  /** A run is left COMPLETING, for the cleanup to take up. */
  private void end(Job job, JobStatusBuilder next, Obstacle why) {
    if (job.status().holdsResources()) {
      next.configuring(false).awaitedScript(null).completing(true);
    } else {
      next.startTime(context.now());
    }
    context
        .jobs()
        .change(
            job,
            next.endTime(context.now()).build(),
            JobCause.OUTLIVED_CONFIGURATION,
            why.evidence().get());
  }
}
