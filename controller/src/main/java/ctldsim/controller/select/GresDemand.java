package ctldsim.controller.select;

import com.google.common.primitives.ImmutableLongArray;
import com.google.common.primitives.Longs;
import ctldsim.common.gres.GresSpec;
import ctldsim.controller.node.NodeGres;
import ctldsim.controller.node.NodeShape;
import ctldsim.controller.node.NodeTable;
import ctldsim.protocol.job.GresRequest;
import ctldsim.protocol.job.ResourceRequest;
import java.util.BitSet;
import java.util.function.ToLongFunction;

/** The least and the most that a {@link Demand} wants of each GRES, in all and on one node. */
public final class GresDemand {
  private final Demand demand;
  private final ResourceRequest request;
  private final boolean hasTotals;
  private final boolean goesByTask;

  GresDemand(Demand demand) {
    this.demand = demand;
    this.request = demand.request();
    this.hasTotals = request.gres().stream().anyMatch(gres -> total(gres) > 0);
    this.goesByTask = request.gres().stream().anyMatch(gres -> gres.perTask() > 0);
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

  /** A job of whole nodes takes all of a GRES instead, unless that has {@code Flags=explicit}. */
  boolean isTakenByCount(GresRequest gres) {
    return !demand.takesWholeNodes() || demand.gresRules.explicit().contains(gres.name());
  }

  public long leastGpus() {
    return sumOverGpus(this::leastInAll);
  }

  /** What a node with {@code tasks} of the job's tasks needs of one GRES. */
  long leastOnNode(GresRequest gres, int tasks) {
    long perNode =
        Math.max(gres.perNode(), gres.perSocket() * Math.max(1, request.socketsPerNode()));
    return Math.max(Math.max(perNode, gres.perTask() * tasks), Long.signum(gres.perJob()));
  }

  /** The GPUs of the job on so many nodes, where they do not depend on its tasks or sockets. */
  long gpusOn(int nodes) {
    return sumOverGpus(gres -> Math.max(total(gres), gres.perNode() * nodes));
  }

  /** Whether some GRES is counted for the whole job, as one by the task is too. */
  boolean hasTotals() {
    return hasTotals;
  }

  boolean goesByTask() {
    return goesByTask;
  }

  ImmutableLongArray totals() {
    return ImmutableLongArray.copyOf(request.gres().stream().mapToLong(this::total));
  }

  /** Where the job's tasks and its total of a GRES divide evenly, the CPUs that fall to each. */
  int evenCpusEach(GresRequest gres) {
    long total = GresSpec.sharesGpus(gres.name()) ? 0 : total(gres);
    long tasks = request.overcommit() ? 0 : demand.tasks.count();
    long cpus = tasks * demand.tasks.cpusEach();
    boolean isEven =
        total > 0 && tasks > 0 && (tasks % total == 0 || total % tasks == 0) && cpus % total == 0;
    return isEven ? (int) (cpus / total) : 0;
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
        index = nodes.nextSetBit(table.free().endOfShape(index))) {
      NodeShape shape = table.get(index).shape();
      if (request.gres().stream()
          .anyMatch(asked -> shape.gres(asked.name()).filter(NodeGres::hasCores).isPresent())) {
        return true;
      }
    }
    return false;
  }
}
