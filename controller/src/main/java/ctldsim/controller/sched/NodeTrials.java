package ctldsim.controller.sched;

import ctldsim.common.message.NodeShare;
import ctldsim.common.process.User;
import ctldsim.controller.job.Job;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeSets;
import ctldsim.controller.node.NodeShape;
import ctldsim.controller.partition.MemoryLimits;
import ctldsim.controller.select.Demand;
import ctldsim.controller.select.NodeSelector;
import ctldsim.controller.select.Occupancy;
import ctldsim.controller.select.Placement;
import ctldsim.controller.select.TopologyObstacles;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.NodeClaim;
import ctldsim.protocol.job.ResourceRequest;
import ctldsim.protocol.job.Sizing;
import java.util.BitSet;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Tries a job on nodes as if they were idle. That tells a job that must wait from one that can
 * never run, and gives the size that a waiting job shows.
 */
public final class NodeTrials {
  private final Context context;
  private final NodeSelector selector;
  private final boolean preempts;

  NodeTrials(Context context, NodeSelector selector, boolean preempts) {
    this.preempts = preempts;
    this.context = context;
    this.selector = selector;
  }

  /** Notes how many nodes the job would take of the {@code open} ones, or failing that of all. */
  public void note(Job job, Demand demand, BitSet open) {
    job.trial().triedOnNodesOf(demand.partition().name());
    if (context.shortcuts().showsPlans() && NodeSets.hasAll(open, demand.requiredNodes())) {
      BitSet openThen = NodeSets.copy(open);
      job.trial()
          .setNodes(
              () ->
                  placeWhenIdle(demand, openThen)
                      .or(() -> placeWhenIdle(demand, context.nodes().members()))
                      .map(placement -> placement.nodes().cardinality())
                      .orElse(0));
    }
  }

  /** A job that never fits has still been tried, if some node is large enough. */
  public void noteMisfit(Job job, Demand demand) {
    if (!largeEnough(job, demand).isEmpty()) {
      job.trial().triedOnNodesOf(demand.partition().name());
    }
  }

  /** Notes the CPUs that the job would be charged on the nodes of a plan. */
  public void notePlan(Job job, Demand demand, BitSet planned) {
    job.trial().triedOnNodesOf(demand.partition().name());
    job.trial()
        .setCpus(
            () ->
                placeWhenIdle(demand, planned).stream()
                    .flatMap(placement -> placement.shares().stream())
                    .mapToLong(NodeShare::cpus)
                    .sum());
  }

  /** Empty too if a node of the demand has been deleted since. */
  private Optional<Placement> placeWhenIdle(Demand demand, BitSet nodes) {
    return NodeSets.hasAll(context.nodes().members(), demand.allowedNodes())
        ? selector.place(demand, User.ROOT, nodes, Occupancy.empty(context.nodes()))
        : Optional.empty();
  }

  /** Whether its partition could hold it if every node were idle and in service. */
  public boolean everFits(Demand demand) {
    return selector.everFits(demand);
  }

  /** Whether it names nodes, or asks for segments, that its topology rules out. */
  public boolean contradictsTopology(Demand demand) {
    return new TopologyObstacles(context, selector).contradicts(demand);
  }

  /** The same, among {@code nodes}. */
  public boolean fitsOn(Demand demand, BitSet nodes) {
    return selector.fitsWhenIdle(demand, nodes);
  }

  /**
   * Whether it fits the nodes in service that no exclusive use closes to it. A job that wants whole
   * nodes passes on a busy one that it requires.
   */
  public boolean fitsBesideExclusiveUse(Job job, Demand demand) {
    BitSet required = demand.requiredNodes();
    BitSet nodes = context.nodes().available();
    NodeSets.without(nodes, context.nodes().idle()).stream()
        .filter(
            index -> required.get(index) ? isKeptFrom(job, index) : isClosedTo(job, demand, index))
        .forEach(nodes::clear);
    return selector.fitsWhenIdle(demand, nodes);
  }

  /**
   * Whether exclusive use closes to the job one of the {@code open} nodes that could serve it.
   * Slurm then calls the nodes busy, unless preemption is on.
   */
  boolean meetsExclusiveUse(Job job, Demand demand, BitSet open) {
    BitSet busy =
        NodeSets.without(NodeSets.both(open, demand.allowedNodes()), context.nodes().idle());
    Sizing sizing = sizingOf(job, demand);
    return !preempts
        && busy.stream()
            .anyMatch(
                index ->
                    isClosedTo(job, demand, index)
                        && lackOf(index, demand.request(), sizing) == null);
  }

  /** Whether the job may not join a busy node, whatever is free on it. */
  private boolean isClosedTo(Job job, Demand demand, int index) {
    return (demand.claim() == NodeClaim.WHOLE_NODES && !preempts) || isKeptFrom(job, index);
  }

  private boolean isKeptFrom(Job job, int index) {
    Node node = context.nodes().get(index);
    return node.usage().owner().filter(owner -> !owner.equals(job.user())).isPresent()
        || node.tenants().stream()
            .anyMatch(tenant -> tenant.job().allocation().claim() == NodeClaim.WHOLE_NODES);
  }

  /** The nodes that it may use and that have what it asks of each. GRES are not looked at. */
  BitSet largeEnough(Job job, Demand demand) {
    return largeEnough(job, demand, demand.allowedNodes());
  }

  private BitSet largeEnough(Job job, Demand demand, BitSet among) {
    Sizing sizing = sizingOf(job, demand);
    BitSet nodes = NodeSets.both(among, demand.allowedNodes());
    for (int index = nodes.nextSetBit(0); index >= 0; index = nodes.nextSetBit(index + 1)) {
      nodes.set(index, lackOf(index, demand.request(), sizing) == null);
    }
    return nodes;
  }

  /**
   * Whether a required node is deleted, or large enough but not {@code open}, which hides any other
   * flaw.
   */
  public boolean lacksRequiredNode(Job job, Demand demand, BitSet open) {
    if (demand.request().requiredNodes().isEmpty()) {
      return false;
    }
    BitSet required = demand.requiredNodes();
    BitSet present = NodeSets.both(required, context.nodes().members());
    return !NodeSets.hasAll(open, required) && largeEnough(job, demand, present).equals(present);
  }

  /**
   * The line that a command prints before its refusal, if none of {@code nodes} is large enough.
   */
  public Optional<String> whatNoNodeHas(Job job, Demand demand, BitSet nodes) {
    int last = NodeSets.both(demand.allowedNodes(), nodes).length() - 1;
    if (last < 0 || largeEnough(job, demand).intersects(nodes)) {
      return Optional.empty();
    }
    return Optional.of(
        lackOf(last, demand.request(), sizingOf(job, demand)) + " can not be satisfied");
  }

  private Sizing sizingOf(Job job, Demand demand) {
    return MemoryLimits.of(job.status(), demand.partition(), context.conf()).sizing();
  }

  private @Nullable String lackOf(int index, ResourceRequest asked, Sizing sizing) {
    NodeShape node = context.nodes().get(index).shape();
    int byCores = node.cores() * asked.tasksPerCore() * Math.max(1, sizing.cpusPerTask());
    if (sizing.cpusPerNode() > Math.max(node.cpus(), byCores)) {
      return "CPU count per node";
    }
    if (sizing.memory() != null && sizing.memory().mebibytes() > node.memory()) {
      return "Memory specification";
    }
    if (asked.tmpDisk() > node.tmpDisk()) {
      return "Temporary disk specification";
    }
    return asked.socketsPerNode() > node.sockets()
            || asked.coresPerSocket() > node.coresPerSocket()
            || asked.threadsPerCore() > node.cpusPerCore()
        ? "Socket, core and/or thread specification"
        : null;
  }
}
