package ctldsim.protocol.job;

/** On what terms a job lives with others on its nodes. */
public enum NodeClaim {
  /** Its CPUs are its own. */
  OWN_CPUS,
  /** Its CPUs may also serve other jobs that agreed to share. */
  SHARED_CPUS,
  /** Only jobs of the same user may join it. */
  USER_NODES,
  /** No other job may join it. */
  WHOLE_NODES
}
