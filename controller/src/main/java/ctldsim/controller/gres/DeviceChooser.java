package ctldsim.controller.gres;

import com.google.common.collect.Lists;
import com.google.common.primitives.ImmutableLongArray;
import ctldsim.common.gres.GresSpec;
import ctldsim.common.gres.Holding;
import ctldsim.controller.node.GresUsage;
import ctldsim.controller.node.NodeGres;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Chooses among the free devices of one GRES on one node. Scheduling and binding in place both
 * choose here, so a count binds to what an allocation would have been given.
 */
public final class DeviceChooser {
  private final NodeGres gres;
  private final GresRules rules;
  private final long[] free;
  private final long limit;

  public DeviceChooser(NodeGres gres, GresUsage usage, GresRules rules) {
    this.gres = gres;
    this.rules = rules;
    this.free = new long[gres.devices().size()];
    this.limit =
        isCountedOnly(gres) ? gres.configured() - usage.count(gres.name(), null) : Long.MAX_VALUE;
    int onlyGpu = rules.onOneGpu().contains(gres.name()) ? gpuInUse(usage) : -1;
    boolean hasOtherForms = usage.hasOtherThan(gres.name());
    for (int device = 0; device < free.length; device++) {
      boolean barred =
          (hasOtherForms && isTakenInAnotherForm(usage, device))
              || (onlyGpu >= 0 && device != onlyGpu);
      free[device] =
          barred ? 0 : gres.devices().get(device).capacity() - usage.onDevice(gres.name(), device);
    }
  }

  /** GPUs with neither type nor cores are offered by count, so one that was never bound is seen. */
  private static boolean isCountedOnly(NodeGres gres) {
    return gres.name().equals(GresSpec.GPU) && !gres.isTyped() && !gres.hasCores();
  }

  private int gpuInUse(GresUsage usage) {
    for (int device = 0; device < free.length; device++) {
      if (usage.onDevice(gres.name(), device) > 0) {
        return device;
      }
    }
    return -1;
  }

  /** A GPU that is held whole offers no part, and one with a part in use cannot be held whole. */
  private boolean isTakenInAnotherForm(GresUsage usage, int device) {
    if (gres.name().equals(GresSpec.GPU)) {
      return usage.onDevice(GresSpec.SHARD, device) > 0 || usage.onDevice(GresSpec.MPS, device) > 0;
    }
    return GresSpec.sharesGpus(gres.name()) && usage.onDevice(GresSpec.GPU, device) > 0;
  }

  /** The free devices of a type, or of any if it is null, lowest index first. */
  public List<Integer> freeDevices(@Nullable String type) {
    List<Integer> devices = new ArrayList<>();
    for (int device = 0; device < free.length; device++) {
      if (isFree(device, type)) {
        devices.add(device);
      }
    }
    return devices;
  }

  public long freeOn(int device) {
    return free[device];
  }

  private boolean isFree(int device, @Nullable String type) {
    return free[device] > 0 && (type == null || type.equals(gres.devices().get(device).type()));
  }

  /** The most that one job could be given. */
  public long available(@Nullable String type) {
    long available = 0;
    for (int device = 0; device < free.length; device++) {
      if (isFree(device, type)) {
        available = mustFitOneGpu() ? Math.max(available, free[device]) : available + free[device];
      }
    }
    return Math.min(available, limit);
  }

  private boolean mustFitOneGpu() {
    return gres.name().equals(GresSpec.MPS)
        || (gres.name().equals(GresSpec.SHARD) && !rules.spansGpus());
  }

  /**
   * Takes {@code count} from {@code candidates}, which are in the order of preference.
   *
   * @param type the type that was asked for, if any
   * @return one holding for each type that Slurm lists, or nothing if they have too little
   */
  public Optional<List<Holding>> take(long count, @Nullable String type, List<Integer> candidates) {
    long[] amounts = new long[free.length];
    long missing = count;
    for (int device : sourcesOf(count, candidates)) {
      amounts[device] = Math.min(missing, free[device]);
      missing -= amounts[device];
    }
    if (missing > 0) {
      return Optional.empty();
    }
    Arrays.setAll(free, device -> free[device] - amounts[device]);
    return Optional.of(holdings(amounts, type));
  }

  /** Takes everything that is free. */
  public List<Holding> takeAll() {
    return holdings(free.clone(), null);
  }

  private List<Integer> sourcesOf(long count, List<Integer> candidates) {
    if (!GresSpec.sharesGpus(gres.name())) {
      return candidates;
    }
    List<Integer> ordered = new ArrayList<>(candidates);
    if (rules.leastLoaded()) {
      ordered.sort(
          Comparator.comparingDouble(
              device -> -(double) free[device] / gres.devices().get(device).capacity()));
    }
    for (int device : ordered) {
      if (free[device] >= count) {
        return List.of(device);
      }
    }
    return mustFitOneGpu() ? List.of() : ordered;
  }

  /** An untyped request lists each of the node's types, even one of which it took nothing. */
  private List<Holding> holdings(long[] amounts, @Nullable String asked) {
    if (asked != null || !gres.isTyped()) {
      // A job shows a type only if slurm.conf has it.
      String type = gres.isTyped() ? asked : null;
      return List.of(new Holding.Devices(gres.name(), type, ImmutableLongArray.copyOf(amounts)));
    }
    return Lists.transform(gres.declared(), spec -> partOfType(amounts, spec.type()));
  }

  private Holding partOfType(long[] amounts, @Nullable String type) {
    long[] part = new long[amounts.length];
    Arrays.setAll(
        part,
        device -> Objects.equals(type, gres.devices().get(device).type()) ? amounts[device] : 0);
    return new Holding.Devices(gres.name(), type, ImmutableLongArray.copyOf(part));
  }
}
