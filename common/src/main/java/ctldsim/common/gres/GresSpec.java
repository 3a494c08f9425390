package ctldsim.common.gres;

import org.jspecify.annotations.Nullable;

/** One entry of a node's {@code Gres=} in slurm.conf, such as {@code gpu:a100:4}. */
public record GresSpec(String name, @Nullable String type, long count, boolean noConsume) {
  public static final String GPU = "gpu";
  public static final String SHARD = "shard";
  public static final String MPS = "mps";

  /** Whether the GRES called {@code name} is a part of a GPU. */
  public static boolean sharesGpus(String name) {
    return name.equals(SHARD) || name.equals(MPS);
  }

  /** {@code gpu:a100}, or {@code gpu} without a type. */
  public static String label(String name, @Nullable String type) {
    return type == null ? name : name + ":" + type;
  }
}
