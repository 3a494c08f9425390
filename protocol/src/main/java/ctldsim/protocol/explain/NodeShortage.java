package ctldsim.protocol.explain;

/**
 * What a node, with the jobs that it has now, lacks for even the least share of another job.
 *
 * @param gres the GRES that it lacks, such as {@code gpu:a100}; empty for another cause
 * @param needed in the cause's unit, as is {@code free}: MiB for memory and disk, else a count
 */
public record NodeShortage(Cause cause, String gres, long needed, long free) {
  /** What the node has too little of. */
  public enum Cause {
    /** The job and those on the node may not share it, by --exclusive or OverSubscribe. */
    EXCLUSIVE_USE,
    /** The job, or those on the node, share only with jobs of their MCS label. */
    MCS_LABEL,
    SOCKETS,
    CORES_PER_SOCKET,
    THREADS_PER_CORE,
    TMP_DISK,
    MEMORY,
    CPUS,
    GRES
  }
}
