package ctldsim.protocol.job;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import ctldsim.common.conf.MemorySpec;
import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/**
 * The size and shape of a job, as the submitting command worked them out from its options. A number
 * that was neither given nor implied is 0.
 *
 * @param maxNodes equal to {@code minNodes} for a plain {@code -N2}
 * @param minCpusPerNode {@code --mincpus}
 * @param minCpus the NumCPUs of an update, whose range ends at {@code maxCpus}
 * @param gres in the order of the request
 * @param constraint {@code --constraint} as written; so is {@code prefer}
 * @param spread {@code --spread-job}
 */
@RecordBuilder
public record ResourceRequest(
    int minNodes,
    int maxNodes,
    int tasks,
    int tasksPerNode,
    int tasksPerSocket,
    int tasksPerCore,
    int cpusPerTask,
    int cpusPerGpu,
    int minCpusPerNode,
    int minCpus,
    int maxCpus,
    int socketsPerNode,
    int coresPerSocket,
    int threadsPerCore,
    @Nullable MemorySpec memory,
    long tmpDisk,
    ImmutableList<GresRequest> gres,
    boolean enforceBinding,
    Sharing sharing,
    @Nullable CoreSpec coreSpec,
    ImmutableList<String> requiredNodes,
    ImmutableList<String> excludedNodes,
    @Nullable String constraint,
    @Nullable String prefer,
    SocketOrder socketOrder,
    boolean spread,
    boolean contiguous,
    TopologyRequest topology,
    boolean overcommit) {

  /** A request with no option given. */
  public static final ResourceRequest DEFAULT =
      ResourceRequestBuilder.builder()
          .gres(ImmutableList.of())
          .sharing(Sharing.DEFAULT)
          .topology(TopologyRequest.NONE)
          .socketOrder(SocketOrder.DEFAULT)
          .requiredNodes(ImmutableList.of())
          .excludedNodes(ImmutableList.of())
          .build();

  /** {@code --oversubscribe} and {@code --exclusive}. */
  public enum Sharing {
    DEFAULT,
    OVERSUBSCRIBE,
    EXCLUSIVE,
    EXCLUSIVE_USER,
    EXCLUSIVE_MCS,
    EXCLUSIVE_TOPO
  }

  /** How {@code --distribution} takes the job's cores from the sockets of a node. */
  public enum SocketOrder {
    DEFAULT,
    BLOCK,
    CYCLIC
  }

  /** Its tasks, given or implied by {@code --ntasks-per-node}; 0 if neither. */
  public int knownTasks() {
    return tasks > 0 ? tasks : Ints.saturatedCast((long) Math.max(1, minNodes) * tasksPerNode);
  }

  /** The most nodes that it may take: without -N one for each task, and 0 if those are unknown. */
  public int mostNodes() {
    return maxNodes > 0 ? maxNodes : knownTasks();
  }

  public ResourceRequestBuilder toBuilder() {
    return ResourceRequestBuilder.builder(this);
  }
}
