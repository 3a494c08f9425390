package ctldsim.common.version;

/** Something that one modelled version of Slurm does and another does not. */
public enum Behaviour {
  /** A count of GRES becomes devices at the node's first registration. */
  BINDS_GRES_IN_PLACE,
  /** GPUs with no File= in the controller's gres.conf are taken as a found count of zero. */
  FILELESS_GPUS_COUNT_AS_ZERO,
  /** A held count can show as {@code (null)} or {@code 0(IDX:)} instead of {@code (CNT:n)}. */
  MISPRINTS_COUNTS,
  /** Shards on a cloud node whose GPUs the controller does not know stop it at its start. */
  SHARDS_NEED_GPU_FILES,
  /** The invalid registration of a booting node counts as a failed resume. */
  INVALID_REGISTRATION_FAILS_RESUME,
  /** ConstrainDeviceMemory and DmemRegion exist. */
  LIMITS_DEVICE_MEMORY
}
