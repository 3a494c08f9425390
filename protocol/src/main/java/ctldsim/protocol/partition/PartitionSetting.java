package ctldsim.protocol.partition;

import ctldsim.protocol.ListChange;

/**
 * One key of a partition with its new value, both spelled as in slurm.conf.
 *
 * @param change matters only to {@code Nodes}; Slurm reads {@code +=} as {@code =} for other keys
 */
public record PartitionSetting(String key, ListChange change, String value) {
  public static final String NODES = "Nodes";

  /** A key that only scontrol has. Its list replaces both DefCpuPerGPU and DefMemPerGPU. */
  public static final String JOB_DEFAULTS = "JobDefaults";
}
