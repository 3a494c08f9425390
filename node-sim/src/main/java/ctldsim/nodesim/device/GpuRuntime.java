package ctldsim.nodesim.device;

import ctldsim.common.conf.GresFlag;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** A GPU runtime, with the variable through which it learns of its GPUs. */
enum GpuRuntime {
  CUDA("CUDA_VISIBLE_DEVICES", GresFlag.NVIDIA_GPU_ENV),
  ROCM("ROCR_VISIBLE_DEVICES", GresFlag.AMD_GPU_ENV),
  ONE_API("ZE_AFFINITY_MASK", GresFlag.INTEL_GPU_ENV),
  OPEN_CL("GPU_DEVICE_ORDINAL", GresFlag.OPENCL_ENV);

  final String variable;
  private final GresFlag flag;

  GpuRuntime(String variable, GresFlag flag) {
    this.variable = variable;
    this.flag = flag;
  }

  /** Those that the flags name; else the one that AutoDetect implies; else all. */
  static Set<GpuRuntime> chosenBy(Set<GresFlag> flags, Optional<String> autoDetect) {
    Set<GpuRuntime> named = EnumSet.allOf(GpuRuntime.class);
    named.removeIf(runtime -> !flags.contains(runtime.flag));
    if (!named.isEmpty() || flags.contains(GresFlag.NO_GPU_ENV)) {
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
