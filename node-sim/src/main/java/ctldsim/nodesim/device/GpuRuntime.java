package ctldsim.nodesim.device;

import ctldsim.common.conf.Options;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** A GPU runtime, with the variable through which it learns of its GPUs. */
enum GpuRuntime {
  CUDA("CUDA_VISIBLE_DEVICES", "nvidia_gpu_env"),
  ROCM("ROCR_VISIBLE_DEVICES", "amd_gpu_env"),
  ONE_API("ZE_AFFINITY_MASK", "intel_gpu_env"),
  OPEN_CL("GPU_DEVICE_ORDINAL", "opencl_env");

  final String variable;
  private final String flag;

  GpuRuntime(String variable, String flag) {
    this.variable = variable;
    this.flag = flag;
  }

  /** Those that the flags name; else the one that AutoDetect implies; else all. */
  static Set<GpuRuntime> chosenBy(Optional<Options> flags, Optional<String> autoDetect) {
    Set<GpuRuntime> named = EnumSet.allOf(GpuRuntime.class);
    named.removeIf(runtime -> flags.isEmpty() || !flags.get().has(runtime.flag));
    if (!named.isEmpty() || (flags.isPresent() && flags.get().has("no_gpu_env"))) {
      return named;
    }
    return switch (autoDetect.orElse("")) {
      case "nvml", "nvidia" -> EnumSet.of(CUDA);
      case "rsmi" -> EnumSet.of(ROCM);
      case "oneapi" -> EnumSet.of(ONE_API);
      default -> EnumSet.allOf(GpuRuntime.class);
    };
  }
}
