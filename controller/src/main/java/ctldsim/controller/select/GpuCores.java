package ctldsim.controller.select;

import com.google.common.primitives.ImmutableIntArray;
import ctldsim.common.gres.GresSpec;
import ctldsim.controller.node.NodeShape;
import ctldsim.controller.node.RestrictedCores;
import ctldsim.protocol.job.GresRequest;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What RestrictedCoresPerGPU leaves one job on one node: none of those cores without a GPU, and so
 * many for each GPU or shard that it takes (scenario restricted-cores-go-with-gpus).
 */
final class GpuCores {
  private final NodeShape shape;
  private final int perGpu;

  /** The free restricted cores that the job may choose from. */
  private final BitSet open = new BitSet();

  /** All the other restricted cores. */
  private final BitSet closed;

  private GpuCores(NodeShape shape, RestrictedCores restricted) {
    this.shape = shape;
    this.perGpu = restricted.perGpu();
    this.closed = restricted.all();
  }

  /** Null for a job that nothing restricts: one of whole nodes, or with a GPU of whole sockets. */
  static @Nullable GpuCores of(
      Demand demand, NodeShape shape, RestrictedCores restricted, IntPredicate isFree) {
    List<GresRequest> gpus = demand.request().gres().stream().filter(GpuCores::isOnGpu).toList();
    if (demand.takesWholeNodes()
        || (!gpus.isEmpty() && demand.consumable.unit() == Consumable.Unit.SOCKET)) {
      return null;
    }
    GpuCores cores = new GpuCores(shape, restricted);
    for (GresRequest asked : gpus) {
      for (RestrictedCores.Pool pool : restricted.pools()) {
        if (asked.type() == null || asked.type().equals(pool.type())) {
          cores.openSets(
              pool.cores().stream().filter(isFree).toArray(),
              GresSpec.sharesGpus(asked.name()) ? 1 : restricted.perGpu());
        }
      }
    }
    cores.closed.andNot(cores.open);
    return cores;
  }

  static boolean isOnGpu(GresRequest asked) {
    return asked.name().equals(GresSpec.GPU) || GresSpec.sharesGpus(asked.name());
  }

  /** Opens {@code free} in whole sets on one socket. What is left over waits for its GPU. */
  private void openSets(int[] free, int size) {
    int first = 0;
    while (first + size <= free.length) {
      if (shape.socketOf(free[first]) == shape.socketOf(free[first + size - 1])) {
        Arrays.stream(free, first, first + size).forEach(open::set);
        first += size;
      } else {
        first++;
      }
    }
  }

  boolean isClosed(int core) {
    return closed.get(core);
  }

  /**
   * Of the {@code offered} cores, the restricted ones beyond what so many GPUs bring: first those
   * on the sockets that are not {@code needed}, and then the lowest.
   */
  int[] surplus(ImmutableIntArray offered, long gpus, IntPredicate needed) {
    int[] restricted = offered.stream().filter(open::get).toArray();
    IntPredicate isNear = core -> needed.test(shape.socketOf(core));
    return IntStream.concat(
            Arrays.stream(restricted).filter(isNear.negate()),
            Arrays.stream(restricted).filter(isNear))
        .limit(Math.max(0, restricted.length - Math.min(gpus, restricted.length) * perGpu))
        .toArray();
  }

  /** How many GPUs of each socket go with the restricted ones of the cores that were taken. */
  long[] gpusFor(ImmutableIntArray taken) {
    long[] gpus = new long[shape.sockets()];
    taken.stream().filter(open::get).forEach(core -> gpus[shape.socketOf(core)]++);
    Arrays.setAll(gpus, socket -> (gpus[socket] + perGpu - 1) / perGpu);
    return gpus;
  }
}
