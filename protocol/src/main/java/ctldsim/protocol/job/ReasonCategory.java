package ctldsim.protocol.job;

/** What kind of thing a {@link PendingReason} names. Rules ask for this, never for its text. */
public enum ReasonCategory {
  /** Nothing but room on nodes is known to be missing. */
  RESOURCES,
  /** Another job is ahead in the queue. */
  PRIORITY,
  /** Nodes that the job cannot do without are out of service or reserved. */
  NODES_NOT_AVAILABLE,
  /** The job waits until somebody releases it. */
  HOLD,
  /** The job's own begin time or dependency. */
  START_CONDITION,
  /** The partition's state, or one of its limits. */
  PARTITION,
  /** No choice of nodes could ever hold the job. */
  CONSTRAINTS,
  /** The job's account or QOS is gone, or is shut out. */
  ACCESS,
  /** A limit of an association or a QOS. */
  ACCOUNTING_LIMIT,
  /** {@code max_powered_nodes}. */
  POWER_LIMIT,
  /** The job has its nodes, and they are being made ready. */
  PREPARATION,
  ARRAY_THROTTLE,
  LICENSES,
  RESERVATION,
  /** The job has ended, and this is how. */
  FAILURE
}
