package ctldsim.controller.select;

import com.google.common.primitives.Longs;
import ctldsim.common.gres.GresSpec;
import ctldsim.controller.node.NodeShape;
import ctldsim.controller.node.NodeTable;
import ctldsim.protocol.job.GresRequest;
import ctldsim.protocol.job.NodeClaim;
import ctldsim.protocol.job.ResourceRequest;
import java.util.BitSet;
import java.util.function.ToLongFunction;

/** The least and the most that a {@link Demand} wants of each GRES, in all and on one node. */
public final class GresDemand {
  private final Demand demand;
  private final ResourceRequest request;

  GresDemand(Demand demand) {
    this.demand = demand;
    this.request = demand.request();
  }

  /** What the job counts of one GRES for all its nodes together; 0 if it counts by the node. */
  long total(GresRequest gres) {
    return Math.max(gres.perJob(), gres.perTask() * request.tasks());
  }

  /** What the whole job needs of one GRES, at its smallest. */
  public long leastInAll(GresRequest gres) {
    return Longs.max(
        gres.perJob(),
        gres.perTask() * demand.leastTasks(),
        leastOnNode(gres, 1) * demand.minNodes());
  }

  long leastGpus() {
    return sumOverGpus(this::leastInAll);
  }

  /** What a node with {@code tasks} of the job's tasks needs of one GRES. */
  long leastOnNode(GresRequest gres, int tasks) {
    long perNode =
        Math.max(gres.perNode(), gres.perSocket() * Math.max(1, request.socketsPerNode()));
    return Math.max(Math.max(perNode, gres.perTask() * tasks), Long.signum(gres.perJob()));
  }

  /** The most of one GRES that one node could give it, since each other node has at least one. */
  long mostOnNode(GresRequest gres) {
    long least = leastOnNode(gres, demand.leastTasksPerNode());
    long most = total(gres) - (demand.minNodes() - 1);
    if (gres.perTask() > 0) {
      most = Math.min(most, gres.perTask() * demand.mostTasksPerNode());
    }
    return gres.perNode() > 0 ? least : Math.max(least, most);
  }

  /** Up to how many GPUs make a node more attractive to the job. */
  long wantedGpus(GresRequest gres) {
    if (demand.claim() == NodeClaim.WHOLE_NODES) {
      return Long.MAX_VALUE;
    }
    return gres.perNode() > 0 ? gres.perNode() : Math.max(total(gres), leastOnNode(gres, 1));
  }

  /** Where the job's tasks and its total of GPUs divide evenly, the CPUs that fall to each GPU. */
  int evenCpusPerGpu() {
    long gpus = sumOverGpus(this::total);
    long tasks = request.overcommit() ? 0 : request.tasks();
    long cpus = tasks * demand.cpusPerTask();
    boolean isEven =
        gpus > 0 && tasks > 0 && (tasks % gpus == 0 || gpus % tasks == 0) && cpus % gpus == 0;
    return isEven ? (int) (cpus / gpus) : 0;
  }

  private long sumOverGpus(ToLongFunction<GresRequest> count) {
    long gpus = 0;
    for (GresRequest gres : request.gres()) {
      gpus += gres.name().equals(GresSpec.GPU) ? count.applyAsLong(gres) : 0;
    }
    return gpus;
  }

  /** Whether some of {@code nodes} have {@code Cores=} for a GRES that the job asks for. */
  boolean meetsAffinity(BitSet nodes, NodeTable table) {
    for (int index = nodes.nextSetBit(0);
        index >= 0;
        index = nodes.nextSetBit(table.endOfShape(index))) {
      NodeShape shape = table.get(index).shape();
      if (request.gres().stream().anyMatch(asked -> Affinity.isDeclared(shape, asked))) {
        return true;
      }
    }
    return false;
  }
}
