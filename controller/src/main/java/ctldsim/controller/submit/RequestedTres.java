package ctldsim.controller.submit;

import ctldsim.common.conf.MemorySpec;
import ctldsim.common.gres.GresSpec;
import ctldsim.controller.accounting.TresCatalog;
import ctldsim.controller.select.Demand;
import ctldsim.controller.select.Demands;
import ctldsim.controller.state.Context;
import ctldsim.protocol.Tres;
import ctldsim.protocol.job.GresRequest;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.ResourceRequest;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/** Works out a job's ReqTRES. It counts what was asked for, without CPUs that limits add. */
public final class RequestedTres {
  private final Context context;
  private final Demands demands;
  private final TresCatalog catalog;

  public RequestedTres(Context context, Demands demands, TresCatalog catalog) {
    this.context = context;
    this.demands = demands;
    this.catalog = catalog;
  }

  /** With the defaults of the first of its partitions. Refuses an unknown node or feature. */
  Tres of(JobRequest request) {
    Demand demand = demandOf(request);
    ResourceRequest asked = request.resources();
    long cpus =
        Math.max(
            cpusOf(demand),
            asked.overcommit() ? 0 : (long) asked.knownTasks() * Math.max(1, asked.cpusPerTask()));
    if (asked.minCpus() > 0 && asked.gres().isEmpty()) {
      // A submit plugin has changed the job, and not its total (scenario lua-writes-fields).
      cpus = Math.max(asked.minCpus(), asked.overcommit() ? 0 : asked.knownTasks());
    }
    return tres(request, demand, cpus, memoryOf(demand, cpus), demand.minNodes());
  }

  /** An update changes only the totals that follow from its own keys. */
  Tres afterUpdate(JobStatus old, JobRequest request) {
    ResourceRequest before = old.request().resources();
    ResourceRequest asked = request.resources();
    Demand demand = demandOf(request);
    boolean hasOtherNodes = asked.minNodes() != before.minNodes();
    long nodes = hasOtherNodes ? asked.minNodes() : old.requested().nodes();
    long forNodes =
        hasOtherNodes ? Math.max(demand.leastCpus(), nodes * demand.leastCpusPerNode()) : 0;
    long cpus = old.requested().cpus();
    boolean needsMoreCpus = forNodes > cpus;
    if (asked.minCpus() != before.minCpus()) {
      cpus = asked.minCpus();
    } else if (needsMoreCpus) {
      cpus = forNodes;
    } else if (asked.minCpusPerNode() != before.minCpusPerNode()) {
      cpus = nodes * asked.minCpusPerNode();
    } else if (asked.knownTasks() != before.knownTasks()) {
      cpus = asked.gres().isEmpty() ? asked.knownTasks() : cpusOf(demand);
    }
    boolean hasOtherMemory = needsMoreCpus || !Objects.equals(asked.memory(), before.memory());
    return tres(
        request,
        demand,
        cpus,
        hasOtherMemory ? memoryOf(demand, cpus) : old.requested().memory(),
        nodes);
  }

  private Demand demandOf(JobRequest request) {
    return demands.of(request.resources(), context.partitions().named(request.partitions()).get(0));
  }

  /** A range of nodes without a count of tasks counts as one task (scenario pending-job-size). */
  private static long cpusOf(Demand demand) {
    ResourceRequest asked = demand.request();
    boolean isRange = asked.tasks() == 0 && asked.maxNodes() > asked.minNodes();
    return Math.max(
        (isRange ? 1L : demand.leastTasks()) * Math.max(1, asked.cpusPerTask()),
        demand.gres().leastGpus() * asked.cpusPerGpu());
  }

  private static long memoryOf(Demand demand, long cpus) {
    MemorySpec memory = demand.memory();
    return switch (memory.per()) {
      case CPU -> memory.mebibytes() * cpus;
      case GPU -> demand.partition().spelledOut(memory).mebibytes() * demand.gres().leastGpus();
      case NODE -> demand.partition().spelledOut(memory).mebibytes() * demand.minNodes();
    };
  }

  private Tres tres(JobRequest request, Demand demand, long cpus, long memory, long nodes) {
    Map<String, Long> gres = new LinkedHashMap<>();
    for (GresRequest asked : request.resources().gres()) {
      gres.merge(asked.name(), demand.gres().leastInAll(asked), Long::sum);
      if (asked.type() != null) {
        gres.put(GresSpec.label(asked.name(), asked.type()), demand.gres().leastInAll(asked));
      }
    }
    return catalog.of(demand.partition(), cpus, memory, nodes, gres, request.licenses());
  }
}
