package ctldsim.controller.plugin;

import com.google.common.base.Splitter;
import com.google.common.primitives.UnsignedLong;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import ctldsim.common.conf.MemorySpec;
import ctldsim.common.format.SlurmTime;
import ctldsim.protocol.plugin.LuaConstants;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The fields of a job, a partition or a reservation for a script, to which every number is a float.
 */
final class ScriptRecord {
  /**
   * The value of a field that Slurm would fill and the simulator cannot. Reading it is an error.
   */
  static final Object NOT_MODELLED = new Object();

  private final Map<String, Object> fields = new HashMap<>();

  /** Sets a field under each of its {@code names}. Null and empty text leave it nil. */
  @CanIgnoreReturnValue
  ScriptRecord with(String names, @Nullable Object value) {
    if (value != null && !value.equals("")) {
      Object shown = value instanceof Number number ? unsigned(number.longValue()) : value;
      Splitter.on(' ').split(names).forEach(name -> fields.put(name, shown));
    }
    return this;
  }

  /** Sets the field for memory by CPU or the one for memory by node, whichever applies. */
  @CanIgnoreReturnValue
  ScriptRecord withMemory(String prefix, @Nullable MemorySpec memory) {
    boolean isPerCpu = memory != null && memory.per() == MemorySpec.Per.CPU;
    long mebibytes = memory == null || memory.per() == MemorySpec.Per.GPU ? 0 : memory.mebibytes();
    return with(prefix + (isPerCpu ? "_mem_per_cpu" : "_mem_per_node"), mebibytes);
  }

  @Nullable Object get(String field) {
    return fields.get(field);
  }

  static double unsigned(long bits) {
    return UnsignedLong.fromLongBits(bits).doubleValue();
  }

  /** A time limit as plugins see it. */
  static long minutes(long seconds) {
    return seconds >= SlurmTime.INFINITE ? LuaConstants.INFINITE : (seconds + 59) / 60;
  }

  /** The value of {@code pn_min_memory}. */
  static long memoryBits(@Nullable MemorySpec memory) {
    if (memory == null || memory.per() == MemorySpec.Per.GPU) {
      return LuaConstants.NO_VAL64;
    }
    return memory.mebibytes() | (memory.per() == MemorySpec.Per.CPU ? LuaConstants.MEM_PER_CPU : 0);
  }

  static long bitIf(boolean isSet, int place) {
    return isSet ? 1L << place : 0;
  }
}
