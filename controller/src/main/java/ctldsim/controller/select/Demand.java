package ctldsim.controller.select;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import ctldsim.common.conf.MemorySpec;
import ctldsim.common.conf.PartitionConf;
import ctldsim.controller.gres.GresRules;
import ctldsim.controller.node.NodeSets;
import ctldsim.controller.node.NodeShape;
import ctldsim.controller.node.NodeTable;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.CoreSpec;
import ctldsim.protocol.job.McsLabels;
import ctldsim.protocol.job.NodeClaim;
import ctldsim.protocol.job.ResourceRequest;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A request as one partition understands it: with its defaults, and the nodes that may serve. */
public final class Demand {
  private final ResourceRequest request;
  private final Partition partition;
  final Consumable consumable;
  final BitSet required;
  final int cpusPerGpu;
  final TaskDemand tasks;
  final MemorySpec memory;
  final long memoryPerGpu;
  final GresRules gresRules;
  final ReservedParts reserved;

  /** See {@link McsLabels#onNodes}. */
  final @Nullable String mcsLabel;

  private final ImmutableList<BitSet> pools;
  private final GresDemand gres;
  private final boolean takesWholeNodes;
  private final long neededCpus;
  private final long allowedCpus;
  private final int minNodes;
  private final int wantedNodes;
  private final int maxNodes;
  private final int fewestNodes;
  private final long leastCpus;
  private final long maxMemoryPerNode;
  private final NodeClaim claim;
  private final BitSet allowedNodes = new BitSet();
  final KnownOfDemand known = new KnownOfDemand();

  /** The modes in which it is tried, in order. */
  final ImmutableList<PlacementMode> modes;

  final ImmutableList<Constraint.Quota> quotas;

  /** Whether some of its nodes have {@code Cores=} for a GRES that it asks for. */
  final boolean meetsAffinity;

  /** Whether the cores that it may use depend on how they lie in sockets. */
  final boolean looksAtSockets;

  /** Whether of a node's use only its {@link FreeCounts} bear on its offer. */
  final boolean goesByCounts;

  /** Whether it leaves the choice among usable nodes to their ranks and their counts alone. */
  final boolean takesAnyNodes;

  /** All that it needs, before a node is chosen. */
  final Outstanding outstanding;

  Demand(
      ResourceRequest request,
      Partition partition,
      ReservedParts reserved,
      @Nullable String mcsLabel,
      GresRules gresRules,
      Context context) {
    this.reserved = reserved;
    this.mcsLabel = mcsLabel;
    this.request = request;
    this.partition = partition;
    this.gres = new GresDemand(this);
    this.consumable = Consumable.of(context.conf(), partition.conf());
    this.required = context.nodes().setOfPresentOrDeleted(request.requiredNodes());
    this.cpusPerGpu = JobDefaults.cpusPerGpu(request, partition.conf(), context.conf());
    this.tasks = new TaskDemand(request, consumable, partition.conf(), context.conf());
    this.memoryPerGpu = JobDefaults.memoryPerGpu(request, partition.conf(), context.conf());
    this.gresRules = gresRules;
    this.memory =
        JobDefaults.memory(request, partition.conf(), context.conf())
            .orElse(JobDefaults.ALL_MEMORY);
    this.maxMemoryPerNode =
        context
            .conf()
            .maxMemory(partition.conf())
            .filter(limit -> limit.per() == MemorySpec.Per.NODE)
            .map(MemorySpec::mebibytes)
            .orElse(Long.MAX_VALUE);
    Constraint constraint = Constraint.parse(request.constraint(), context.nodes());
    this.pools = pools(constraint, context.nodes());
    this.quotas = constraint.quotas();
    int named =
        request.maxNodes() > 0
            ? Math.min(required.cardinality(), request.maxNodes())
            : required.cardinality();
    int floor =
        request.maxNodes() > 0
            ? Math.min(partition.conf().minNodes(), request.maxNodes())
            : partition.conf().minNodes();
    int counted = quotas.stream().mapToInt(Constraint.Quota::count).sum();
    this.minNodes =
        Ints.max(1, request.minNodes(), named, floor, request.maxNodes() > 0 ? 0 : counted);
    this.maxNodes = Math.max(minNodes, mostNodes());
    this.wantedNodes =
        (request.maxNodes() > 0 || (request.spread() && tasks.count() > 0)) && !gres.hasTotals()
            ? maxNodes
            : minNodes;
    if (required.cardinality() > maxNodes) {
      // A list longer than the job is one to choose from.
      pools.forEach(pool -> pool.and(required));
      required.clear();
    }
    pools.forEach(allowedNodes::or);
    this.takesWholeNodes =
        partition.conf().overSubscribe() == PartitionConf.OverSubscribe.EXCLUSIVE
            || request.sharing() == ResourceRequest.Sharing.EXCLUSIVE;
    this.claim = NodeClaim.of(request.sharing(), partition.conf());
    this.looksAtSockets =
        consumable.unit() == Consumable.Unit.SOCKET
            || request.coresPerSocket() > 0
            || partition.conf().maxCpusPerSocket() != PartitionConf.UNLIMITED;
    this.goesByCounts =
        !looksAtSockets
            && !takesWholeNodes
            && mcsLabel == null
            && claim == NodeClaim.OWN_CPUS
            && request.gres().isEmpty()
            && request.socketsPerNode() == 0
            && request.tasksPerSocket() == 0
            && partition.conf().maxCpusPerNode() == PartitionConf.UNLIMITED;
    this.outstanding = new Outstanding(minNodes, gres.totals());
    this.meetsAffinity =
        !request.gres().isEmpty() && gres.meetsAffinity(allowedNodes, context.nodes());
    this.modes =
        meetsAffinity || gres.hasTotals()
            ? ImmutableList.of(PlacementMode.ALIGNED, PlacementMode.PLAIN)
            : ImmutableList.of(PlacementMode.PLAIN);
    this.takesAnyNodes =
        required.isEmpty()
            && quotas.isEmpty()
            && !request.contiguous()
            && !gres.hasTotals()
            && reserved.preferred().isEmpty();
    this.neededCpus =
        Math.max(
            (long) leastTasks() * Math.max(1, request.cpusPerTask()),
            gres.leastGpus() * request.cpusPerGpu());
    this.allowedCpus = Math.max(neededCpus, gres.gpusOn(wantedNodes) * cpusPerGpu);
    this.leastCpus = countLeastCpus();
    long taskCpus = (long) leastTasks() * tasks.cpusEach();
    int widest = Math.max(1, partition.mostCpusPerNode());
    this.fewestNodes = (int) Math.max(minNodes, (taskCpus + widest - 1) / widest);
  }

  private ImmutableList<BitSet> pools(Constraint constraint, NodeTable nodes) {
    BitSet allowed = partition.nodes();
    allowed.andNot(nodes.setOfPresentOrDeleted(request.excludedNodes()));
    List<BitSet> sets = new ArrayList<>();
    if (request.prefer() != null) {
      sets.addAll(Constraint.parse(request.prefer(), nodes).alternatives());
    }
    sets.addAll(constraint.alternatives());
    sets.forEach(set -> set.and(allowed));
    return ImmutableList.copyOf(sets);
  }

  /** Every node has at least one task. */
  private int mostNodes() {
    long most = partition.conf().maxNodes();
    most = tasks.askedMaxNodes() > 0 ? Math.min(most, tasks.askedMaxNodes()) : most;
    most = request.tasks() > 0 ? Math.min(most, request.tasks()) : most;
    return (int) most;
  }

  public ResourceRequest request() {
    return request;
  }

  public Partition partition() {
    return partition;
  }

  /** The sets of nodes, of which the first that can hold the whole job is used. */
  ImmutableList<BitSet> pools() {
    return pools;
  }

  /** A copy of the set of nodes that have its features and are not excluded. */
  public BitSet allowedNodes() {
    return NodeSets.copy(allowedNodes);
  }

  /** A copy of the set of nodes that {@code -w} makes part of the job. */
  public BitSet requiredNodes() {
    return NodeSets.copy(required);
  }

  public int minNodes() {
    return minNodes;
  }

  /** A number of nodes below which it cannot fit, even on the largest. */
  public int fewestNodes() {
    return fewestNodes;
  }

  public int maxNodes() {
    return maxNodes;
  }

  /** {@code -N min-max} takes as many as it can get, unless it counts a GRES for the whole job. */
  int wantedNodes() {
    return wantedNodes;
  }

  /** A job of at most one node takes the first that fits. */
  boolean takesFirstFit() {
    return maxNodes == 1 && quotas.isEmpty();
  }

  /** Whether each node that is usable at all gives its share, so that no further node can harm. */
  boolean fitsAnyUsableNodes() {
    return takesFirstFit()
        ? !gres.hasTotals()
        : takesAnyNodes
            && !meetsAffinity
            && minNodes == maxNodes
            && (long) minNodes * leastOfferedCpus() >= neededCpus;
  }

  /** See {@link NodeSelector#plan}. */
  boolean isTestedBeforePlan() {
    return claim == NodeClaim.SHARED_CPUS && takesFirstFit() && gres.leastGpus() > 0;
  }

  /** The CPUs that the chosen nodes must offer together. DefCpuPerGPU adds none. */
  long neededCpus() {
    return neededCpus;
  }

  /** The CPUs beyond which a chosen node's offer is cut. */
  long allowedCpus() {
    return allowedCpus;
  }

  /** The tasks that those CPUs make. */
  long allowedTasks() {
    if (request.overcommit()) {
      return Math.max(tasks.count(), minNodes);
    }
    return request.tasksPerNode() > 0 && tasks.cpusEach() > 1
        ? (long) request.tasksPerNode() * maxNodes
        : allowedCpus() / tasks.cpusEach();
  }

  /** The tasks that need CPUs of their own. */
  public int leastTasks() {
    return request.tasks() > 0 && !request.overcommit()
        ? Math.max(request.tasks(), minNodes)
        : minNodes * tasks.leastPerNode();
  }

  public int leastCpusPerNode() {
    return Math.max(request.minCpusPerNode(), tasks.leastPerNode() * tasks.cpusEach());
  }

  /** The fewest CPUs that a node must offer, which hold a whole multiple of its tasks. */
  int leastOfferedCpus() {
    return Math.max(leastCpusPerNode(), tasks.multiple() * tasks.cpusEach());
  }

  /**
   * The fewest CPUs to which a node's offer is cut. Where MaxMemPerCPU has enlarged the tasks and
   * not this, the last node can get less than a task (scenario
   * max-mem-per-cpu-leaves-last-node-short).
   */
  int leastCutCpus() {
    return request.minCpusPerNode() > 0 ? request.minCpusPerNode() : leastCpusPerNode();
  }

  /** The fewest CPUs that it can be charged. */
  public long leastCpus() {
    return leastCpus;
  }

  private long countLeastCpus() {
    long forTasks = (long) leastTasks() * tasks.cpusEach();
    long forNodes = (long) minNodes * request.minCpusPerNode();
    return Math.max(Math.max(forTasks, forNodes), gres.leastGpus() * cpusPerGpu);
  }

  public GresDemand gres() {
    return gres;
  }

  /** Its memory with the defaults, where 0 for a node is all that the node has. */
  public MemorySpec memory() {
    return memory;
  }

  public long maxMemoryPerNode() {
    return maxMemoryPerNode;
  }

  /** The CPUs of a node that its tasks can have, which {@code --core-spec} lowers. */
  int usableCpusOf(NodeShape shape) {
    CoreSpec spec = request.coreSpec();
    return spec == null
        ? shape.cpus()
        : Math.min(
            shape.cpus(),
            spec.cpusLeft(shape.sockets() * shape.coresPerSocket(), shape.cpusPerCore()));
  }

  boolean enforcesBinding() {
    return request.enforceBinding();
  }

  /** Whether it gets every CPU and GRES of its nodes. OverSubscribe=FORCE still shares them. */
  boolean takesWholeNodes() {
    return takesWholeNodes;
  }

  /**
   * Whether it can be placed on nodes that offer fewer CPUs than it needs, as it can under LLN
   * (scenario lln-takes-cpu-count-of-last-node-examined). A count of free CPUs then rules nothing
   * out.
   */
  public boolean mayExceedFreeCpus() {
    return consumable.leastLoaded() && maxNodes > 1;
  }

  /** Whether it cannot start with fewer free CPUs than it needs. */
  public boolean needsFreeCpus() {
    return claim != NodeClaim.SHARED_CPUS && !mayExceedFreeCpus();
  }

  public NodeClaim claim() {
    return claim;
  }

  /** How many jobs may run on a core that it uses. */
  int mostJobsPerCore() {
    return claim == NodeClaim.SHARED_CPUS ? partition.conf().shareCount() : 1;
  }
}
