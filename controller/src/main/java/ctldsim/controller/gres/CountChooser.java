package ctldsim.controller.gres;

import ctldsim.common.gres.GresSpec;
import ctldsim.common.gres.Holding;
import ctldsim.controller.node.GresUsage;
import ctldsim.controller.node.NodeGres;
import ctldsim.controller.node.NodeShape;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Hands out a GRES by count alone: one without device files, or whose devices are not known yet.
 */
public final class CountChooser {
  private CountChooser() {}

  /** How much one more job could be given, of a type, or of any if it is null. */
  public static long available(
      NodeShape shape, NodeGres gres, GresUsage usage, @Nullable String type) {
    long available = 0;
    for (GresSpec spec : gres.declared()) {
      if (type == null || type.equals(spec.type())) {
        available += spec.count() - usage.count(spec.name(), spec.type());
      }
    }
    if (gres.knowsDevices() && gres.found().isPresent()) {
      // A cloud node that once had too few is taken to have no more (scenario
      // short-first-boot-strands-gpu-job).
      available = Math.min(available, gres.found().getAsLong() - usage.count(gres.name(), null));
    }
    return Math.max(0, available - barred(shape, gres, usage));
  }

  /**
   * Whole GPUs and their parts exclude each other. Without devices that can only be reckoned, so it
   * is done as if every GPU had an equal share, and parts were packed.
   */
  private static long barred(NodeShape shape, NodeGres gres, GresUsage usage) {
    long gpus = shape.gres(GresSpec.GPU).map(NodeGres::configured).orElse(0L);
    long barred = 0;
    for (NodeGres parts : shape.gres()) {
      if (gpus > 0 && GresSpec.sharesGpus(parts.name())) {
        long partsPerGpu = Math.max(1, parts.configured() / gpus);
        if (gres.name().equals(GresSpec.GPU)) {
          barred += (usage.count(parts.name(), null) + partsPerGpu - 1) / partsPerGpu;
        } else if (gres.name().equals(parts.name())) {
          barred += usage.count(GresSpec.GPU, null) * partsPerGpu;
        }
      }
    }
    return barred;
  }

  /** Takes {@code count}, which must be available, going through the types in their order. */
  public static List<Holding> take(
      NodeGres gres, GresUsage usage, @Nullable String type, long count) {
    List<Holding> holdings = new ArrayList<>();
    long missing = count;
    for (GresSpec spec : gres.declared()) {
      long part = Math.min(missing, spec.count() - usage.count(spec.name(), spec.type()));
      if (part > 0 && (type == null || type.equals(spec.type()))) {
        missing -= part;
        holdings.add(
            gres.awaitsDevices()
                ? new Holding.AwaitingDevices(spec.name(), spec.type(), part)
                : new Holding.Count(spec.name(), spec.type(), spec.noConsume() ? 0 : part));
      }
    }
    return holdings;
  }
}
