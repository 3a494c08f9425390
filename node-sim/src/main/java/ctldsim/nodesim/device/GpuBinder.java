package ctldsim.nodesim.device;

import com.google.common.primitives.ImmutableIntArray;
import ctldsim.common.gres.Holding;
import ctldsim.common.step.GpuBinding;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;

/** Applies {@code --gpu-bind} to the tasks of one step on one node. */
public final class GpuBinder {
  private final NodeDevices devices;
  private final GpuBinding binding;
  private final List<Integer> gpus;
  private final ImmutableIntArray cores;
  private final int tasks;

  /** The step has {@code gres}; its {@code tasks} are pinned to {@code cores}, if there are any. */
  public GpuBinder(
      NodeDevices devices,
      GpuBinding binding,
      List<Holding> gres,
      ImmutableIntArray cores,
      int tasks) {
    this.devices = devices;
    this.binding = binding;
    this.gpus = devices.gpusBehind(gres);
    this.cores = cores;
    this.tasks = tasks;
  }

  /**
   * The GPUs of the task that is {@code local} on the node. Slurm's complaints go to {@code
   * errors}.
   */
  public List<Integer> gpusOf(int local, Consumer<String> errors) {
    if (gpus.isEmpty()) {
      return gpus;
    }
    List<Integer> chosen = choose(local, errors);
    if (!chosen.isEmpty()) {
      return chosen;
    }
    String request =
        binding instanceof GpuBinding.PerTask each ? "per_task:" + each.gpus() : "mask_gpu";
    errors.accept(
        "Bind request gres/gpu:"
            + request
            + " does not specify any devices within the allocation for task "
            + local
            + ". Binding to the first device in the allocation instead.");
    return gpus.subList(0, 1);
  }

  private List<Integer> choose(int local, Consumer<String> errors) {
    if (binding instanceof GpuBinding.PerTask each) {
      List<Integer> next =
          gpus.stream().skip((long) local * each.gpus()).limit(each.gpus()).toList();
      if (next.size() < each.gpus()) {
        errors.accept("Not enough gres to bind " + each.gpus() + " per task");
      }
      return next;
    } else if (binding instanceof GpuBinding.Single single) {
      return List.of(gpus.get(local / Math.max(1, single.tasks()) % gpus.size()));
    } else if (binding instanceof GpuBinding.Masks masks && !masks.masks().isEmpty()) {
      return masked(masks.masks().get(local % masks.masks().length()));
    } else if (binding instanceof GpuBinding.Closest) {
      return closest(local);
    }
    return gpus;
  }

  private List<Integer> masked(long mask) {
    BitSet wanted = BitSet.valueOf(new long[] {mask});
    return gpus.stream()
        .filter(gpu -> wanted.get(devices.isConstrained() ? gpus.indexOf(gpu) : gpu))
        .toList();
  }

  private List<Integer> closest(int local) {
    if (cores.isEmpty()) {
      return gpus;
    }
    int first = local * cores.length() / tasks;
    List<Integer> own =
        cores.asList().subList(first, Math.max(first + 1, (local + 1) * cores.length() / tasks));
    List<Integer> near =
        gpus.stream()
            .filter(
                gpu ->
                    devices.gpu(gpu).cores().isEmpty()
                        || !Collections.disjoint(devices.gpu(gpu).cores(), own))
            .toList();
    return near.isEmpty() ? gpus.subList(0, 1) : near;
  }
}
