package ctldsim.nodesim.device;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Joiner;
import ctldsim.common.gres.GresDevice;
import ctldsim.common.gres.GresSpec;
import ctldsim.common.gres.Holding;
import ctldsim.nodesim.machine.Gpu;
import ctldsim.nodesim.machine.RealMachine;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** The variables that tell a process of its devices. Those that do not apply are unset. */
public final class DeviceEnvironment {
  /** The kind of process whose environment is described. */
  public enum Scope {
    /** A Prolog or an Epilog, which no cgroup confines. */
    NODE_SCRIPT,
    BATCH,
    TASK
  }

  private final NodeDevices devices;
  private final Map<String, String> environment;

  /** Will write into {@code environment}. */
  public DeviceEnvironment(NodeDevices devices, Map<String, String> environment) {
    this.devices = devices;
    this.environment = environment;
  }

  /** Describes {@code gres}, the job's or the step's, of which the process has {@code gpus}. */
  public void describe(
      Scope scope, List<Holding> gres, List<Integer> gpus, DeviceMemoryLimit memory) {
    boolean renumbered = devices.isConstrained() && scope != Scope.NODE_SCRIPT;
    String visible =
        Joiner.on(',').join(renumbered ? IntStream.range(0, gpus.size()).boxed().toList() : gpus);
    Set<GpuRuntime> runtimes =
        count(gres, GresSpec.MPS) > 0 ? EnumSet.of(GpuRuntime.CUDA) : devices.runtimes();
    runtimes.forEach(runtime -> set(runtime.variable, visible));
    set(scope == Scope.TASK ? "SLURM_STEP_GPUS" : "SLURM_JOB_GPUS", Joiner.on(',').join(gpus));
    if (scope != Scope.NODE_SCRIPT) {
      set("SLURM_GPUS_ON_NODE", unlessZero(devices.gpusBehind(gres).size()));
      set("SLURM_SHARDS_ON_NODE", unlessZero(count(gres, GresSpec.SHARD)));
      set("SLURM_SHARD_MEM_PER_GPU", memory.variable());
      set("CUDA_MPS_ACTIVE_THREAD_PERCENTAGE", unlessZero(threadPercentage(gres, gpus)));
      if (!devices.machine().nics().isEmpty()) {
        set("UCX_NET_DEVICES", rails(gpus));
      }
    }
  }

  private long threadPercentage(List<Holding> gres, List<Integer> gpus) {
    long count = count(gres, GresSpec.MPS);
    List<GresDevice> offers = devices.devicesOf(GresSpec.MPS);
    if (count == 0 || gpus.isEmpty() || gpus.get(0) >= offers.size()) {
      return 0;
    }
    return Math.max(1, 100 * count / Math.max(1, offers.get(gpus.get(0)).capacity()));
  }

  private String rails(List<Integer> indices) {
    RealMachine machine = devices.machine();
    List<Gpu> own =
        indices.stream()
            .flatMap(index -> machine.gpuAt(devices.gpu(index).file()).stream())
            .toList();
    List<Gpu> mapped = machine.listsPci() ? machine.gpus() : own;
    List<String> rails = Rails.assign(mapped, machine.nics());
    return rails.isEmpty()
        ? ""
        : own.stream()
            .map(gpu -> rails.get(mapped.indexOf(gpu)) + ":1")
            .distinct()
            .collect(joining(","));
  }

  private static long count(List<Holding> gres, String name) {
    return gres.stream()
        .filter(holding -> holding.name().equals(name))
        .mapToLong(Holding::count)
        .sum();
  }

  private static String unlessZero(long count) {
    return count == 0 ? "" : Long.toString(count);
  }

  private void set(String name, String value) {
    environment.compute(name, (unused, old) -> value.isEmpty() ? null : value);
  }
}
