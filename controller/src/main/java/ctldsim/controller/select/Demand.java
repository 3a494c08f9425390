package ctldsim.controller.select;

import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.MemorySpec;
import ctldsim.common.conf.PartitionConf;
import ctldsim.common.gres.GresSpec;
import ctldsim.controller.job.GresRequest;
import ctldsim.controller.job.NodeClaim;
import ctldsim.controller.job.ResourceRequest;
import ctldsim.controller.node.NodeSets;
import ctldsim.controller.node.NodeShape;
import ctldsim.controller.node.NodeTable;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.state.Context;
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
  final MemorySpec memory;
  private final ImmutableList<BitSet> pools;
  private final int minNodes;
  private final int maxNodes;
  private final int fewestNodes;
  private final long leastCpus;
  private final NodeClaim claim;
  private final BitSet allowedNodes = new BitSet();
  final Refusals.Known refusals = new Refusals.Known();

  /** Whether it would fit the partition with every node idle; worked out once, when asked. */
  @Nullable Boolean everFits;

  Demand(ResourceRequest request, Partition partition, Context context) {
    this.request = request;
    this.partition = partition;
    this.consumable = Consumable.of(context.conf(), partition.conf());
    this.required = context.nodes().setOf(request.requiredNodes());
    this.cpusPerGpu = JobDefaults.cpusPerGpu(request, partition.conf(), context.conf());
    this.memory =
        JobDefaults.memory(request, partition.conf(), context.conf())
            .orElse(new MemorySpec(MemorySpec.Per.NODE, 0));
    this.pools = pools(context.nodes());
    int named =
        request.maxNodes() > 0
            ? Math.min(required.cardinality(), request.maxNodes())
            : required.cardinality();
    int floor =
        request.maxNodes() > 0
            ? Math.min(partition.conf().minNodes(), request.maxNodes())
            : partition.conf().minNodes();
    this.minNodes = Math.max(Math.max(1, request.minNodes()), Math.max(named, floor));
    this.maxNodes = Math.max(minNodes, mostNodes());
    if (required.cardinality() > maxNodes) {
      // A list longer than the job is one to choose from.
      pools.forEach(pool -> pool.and(required));
      required.clear();
    }
    pools.forEach(allowedNodes::or);
    this.claim = claimOf(request, partition);
    this.leastCpus = countLeastCpus();
    long taskCpus = (long) leastTasks() * cpusPerTask();
    int widest = Math.max(1, partition.mostCpusPerNode());
    this.fewestNodes = (int) Math.max(minNodes, (taskCpus + widest - 1) / widest);
  }

  private ImmutableList<BitSet> pools(NodeTable nodes) {
    BitSet allowed = partition.nodes();
    allowed.andNot(nodes.setOf(request.excludedNodes()));
    List<BitSet> sets = new ArrayList<>();
    if (request.prefer() != null) {
      sets.addAll(Constraint.alternatives(request.prefer(), nodes));
    }
    sets.addAll(
        request.constraint() == null
            ? List.of(allowed)
            : Constraint.alternatives(request.constraint(), nodes));
    sets.forEach(set -> set.and(allowed));
    return ImmutableList.copyOf(sets);
  }

  /** Every node has at least one task, and one of each GRES that is asked for the whole job. */
  private int mostNodes() {
    long most = partition.conf().maxNodes();
    most = request.maxNodes() > 0 ? Math.min(most, request.maxNodes()) : most;
    most = request.tasks() > 0 ? Math.min(most, request.tasks()) : most;
    for (GresRequest gres : request.gres()) {
      most = gres.perJob() > 0 ? Math.min(most, gres.perJob()) : most;
    }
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

  /** {@code -N min-max} takes as many as it can get. */
  int wantedNodes() {
    return request.maxNodes() > 0 ? maxNodes : minNodes;
  }

  int cpusPerTask() {
    return Math.max(1, request.cpusPerTask());
  }

  /** The tasks that a node must be able to run to be of any use. */
  int leastTasksPerNode() {
    int perNode = Math.max(1, request.tasksPerNode());
    return request.overcommit()
        ? 1
        : request.tasks() > 0 ? Math.min(perNode, request.tasks()) : perNode;
  }

  /** The tasks that need CPUs of their own. */
  int leastTasks() {
    return request.tasks() > 0 && !request.overcommit()
        ? Math.max(request.tasks(), minNodes)
        : minNodes * leastTasksPerNode();
  }

  public int leastCpusPerNode() {
    return Math.max(request.minCpusPerNode(), leastTasksPerNode() * cpusPerTask());
  }

  public long leastCpus() {
    return leastCpus;
  }

  private long countLeastCpus() {
    long forTasks = (long) leastTasks() * cpusPerTask();
    long forNodes = (long) minNodes * request.minCpusPerNode();
    return Math.max(Math.max(forTasks, forNodes), leastGpus() * cpusPerGpu);
  }

  long leastGpus() {
    long gpus = 0;
    for (GresRequest gres : request.gres()) {
      gpus += gres.name().equals(GresSpec.GPU) ? leastInAll(gres) : 0;
    }
    return gpus;
  }

  /** What the whole job needs of one GRES, at its smallest. */
  public long leastInAll(GresRequest gres) {
    return Math.max(
        gres.perJob(), Math.max(gres.perTask() * leastTasks(), leastOnNode(gres, 1) * minNodes));
  }

  /** What a node with {@code tasks} of the job's tasks needs of one GRES. */
  long leastOnNode(GresRequest gres, int tasks) {
    long perNode =
        Math.max(gres.perNode(), gres.perSocket() * Math.max(1, request.socketsPerNode()));
    return Math.max(Math.max(perNode, gres.perTask() * tasks), Long.signum(gres.perJob()));
  }

  /** The memory that the whole job asks for, in MiB, as ReqTRES shows it. */
  public long leastMemory(NodeTable nodes) {
    return switch (memory.per()) {
      case CPU -> memory.mebibytes() * leastCpus();
      case GPU -> memory.mebibytes() * leastGpus();
      case NODE ->
          minNodes * (memory.mebibytes() > 0 ? memory.mebibytes() : firstNodeMemory(nodes));
    };
  }

  private long firstNodeMemory(NodeTable nodes) {
    int first = partition.nodes().nextSetBit(0);
    return first < 0 ? 0 : nodes.get(first).shape().memory();
  }

  /** How many of a core's threads the job uses. */
  int threadsOn(NodeShape shape) {
    int threads = shape.cpusPerCore();
    threads = request.threadsPerCore() > 0 ? Math.min(threads, request.threadsPerCore()) : threads;
    int tasksPerCore =
        request.tasksPerCore() > 0 ? request.tasksPerCore() : consumable.oneTaskPerCore() ? 1 : 0;
    return tasksPerCore > 0 ? Math.min(threads, tasksPerCore * cpusPerTask()) : threads;
  }

  public NodeClaim claim() {
    return claim;
  }

  /** How many jobs may run on a core that it uses. */
  int mostJobsPerCore() {
    return claim == NodeClaim.SHARED_CPUS ? partition.conf().shareCount() : 1;
  }

  private static NodeClaim claimOf(ResourceRequest request, Partition partition) {
    PartitionConf.OverSubscribe policy = partition.conf().overSubscribe();
    ResourceRequest.Sharing wish = request.sharing();
    if (policy == PartitionConf.OverSubscribe.EXCLUSIVE
        || wish == ResourceRequest.Sharing.EXCLUSIVE) {
      return NodeClaim.WHOLE_NODES;
    }
    if (partition.conf().exclusiveUser() || wish == ResourceRequest.Sharing.EXCLUSIVE_USER) {
      return NodeClaim.USER_NODES;
    }
    boolean shares =
        policy == PartitionConf.OverSubscribe.FORCE
            || (policy == PartitionConf.OverSubscribe.YES
                && wish == ResourceRequest.Sharing.OVERSUBSCRIBE);
    return shares && partition.conf().shareCount() > 1 ? NodeClaim.SHARED_CPUS : NodeClaim.OWN_CPUS;
  }
}
