package ctldsim.controller.select;

import com.google.common.primitives.Longs;
import ctldsim.common.gres.GresSpec;
import ctldsim.controller.gres.CountChooser;
import ctldsim.controller.gres.DeviceChooser;
import ctldsim.controller.node.NodeGres;
import ctldsim.protocol.explain.NodeShortage.Cause;
import ctldsim.protocol.job.GresRequest;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What one node has free of one GRES that a job asks for, and near which sockets. */
final class GresStock {
  final GresRequest asked;

  /** What serves every socket alike. */
  final long anywhere;

  final long free;

  private final NodeFit fit;
  private final Demand demand;
  private final long[] onSocket;

  GresStock(NodeFit fit, GresRequest asked, boolean byTotals) {
    this.fit = fit;
    this.demand = fit.demand;
    this.asked = asked;
    this.onSocket = new long[fit.shape.sockets()];
    NodeGres gres = fit.shape.gres(asked.name()).orElse(null);
    long inAll = gres == null ? 0 : countFree(gres, byTotals);
    if (gres != null && demand.meetsAffinity && gres.hasCores()) {
      DeviceSockets devices = new DeviceSockets(fit, gres, asked, fit.usage.gres());
      int[] coresOn = fit.cores.bySocket();
      Arrays.setAll(onSocket, socket -> usableOn(devices.freeOn(socket), coresOn[socket]));
      this.anywhere = devices.freeOn(DeviceSockets.ANY);
      this.free = Math.min(inAll, anywhere + Arrays.stream(onSocket).sum());
    } else {
      this.anywhere = inAll;
      this.free = inAll;
    }
  }

  private long countFree(NodeGres gres, boolean byTotals) {
    boolean typedOnlyByItsGpus = asked.type() != null && !gres.isTyped();
    if (!gres.knowsDevices() && gres.isTyped() && asked.type() == null) {
      return freeOfSufficientTypes(gres);
    }
    return gres.knowsDevices() && (!byTotals || typedOnlyByItsGpus)
        ? new DeviceChooser(gres, fit.usage.gres(), demand.gresRules).available(asked.type())
        : CountChooser.available(fit.shape, gres, fit.usage.gres(), asked.type());
  }

  /**
   * While the devices are not known, a type counts only if it could meet the request alone
   * (scenario untyped-request-needs-one-type-while-devices-are-unknown).
   */
  private long freeOfSufficientTypes(NodeGres gres) {
    long least = Longs.max(asked.perNode(), asked.perTask(), asked.perSocket());
    return gres.declared().stream()
        .mapToLong(spec -> CountChooser.available(fit.shape, gres, fit.usage.gres(), spec.type()))
        .filter(count -> count >= least)
        .sum();
  }

  private long usableOn(long count, int freeCores) {
    if (count < asked.perSocket() || (freeCores == 0 && demand.enforcesBinding())) {
      return 0;
    }
    return asked.perSocket() > 0 ? asked.perSocket() : count;
  }

  long on(int socket) {
    return onSocket[socket];
  }

  boolean isGpu() {
    return asked.name().equals(GresSpec.GPU);
  }

  /** The CPUs that the job or its partition wants for each one, or 0. */
  int cpusEach() {
    return isGpu() ? demand.cpusPerGpu : 0;
  }

  /** What is free and has its memory. */
  long usable() {
    return Math.min(free, coveredByMemory());
  }

  /** The most that the job can pay for and wants on one node, whatever is free. */
  long ceiling() {
    long most = coveredByMemory();
    most = cpusEach() > 0 ? Math.min(most, fit.freeCpus() / cpusEach()) : most;
    long wanted = asked.perNode() > 0 ? asked.perNode() : demand.gres().total(asked);
    return wanted > 0 && !demand.takesWholeNodes() ? Math.min(most, wanted) : most;
  }

  /** DefMemPerGPU bounds a node's GPUs even for a job that asks for its memory in another way. */
  private long coveredByMemory() {
    return isGpu() && demand.memoryPerGpu > 0 && demand.consumable.memory()
        ? fit.freeMemory() / demand.memoryPerGpu
        : Long.MAX_VALUE;
  }

  /** How much of it has a free core nearby, as far as the job wants it. */
  long useful(int[] coresOn) {
    long near = free;
    for (int socket = 0; socket < coresOn.length; socket++) {
      near -= coresOn[socket] == 0 ? onSocket[socket] : 0;
    }
    return Math.min(near, ceiling());
  }

  /**
   * What is missing for the job's least share. A job of whole nodes takes all that there is, and so
   * needs CPUs and memory for all (scenario exclusive-job-needs-cpus-for-every-gpu).
   */
  @Nullable NodeMisfit shortage(int cpus) {
    long least = demand.gres().leastOnNode(asked, demand.tasks.leastPerNode());
    if (free < least) {
      return lack(least, free);
    }
    long taken = demand.takesWholeNodes() ? free : least;
    if (least * cpusEach() > cpus || taken * cpusEach() > fit.freeCpus()) {
      return NodeMisfit.of(Cause.CPUS, taken * cpusEach(), cpus);
    }
    return taken > coveredByMemory()
        ? NodeMisfit.of(Cause.MEMORY, taken * demand.memoryPerGpu, fit.freeMemory())
        : null;
  }

  NodeMisfit lack(long needed, long inReach) {
    return new NodeMisfit(Cause.GRES, GresSpec.label(asked.name(), asked.type()), needed, inReach);
  }
}
