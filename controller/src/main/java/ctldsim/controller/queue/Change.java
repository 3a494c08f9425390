package ctldsim.controller.queue;

/** What can happen, apart from a change to the job itself, that makes a rule judge a job anew. */
enum Change {
  /** A partition is created, updated or deleted. */
  PARTITION,
  /** sacctmgr changes an account, a user, an association or a QOS. */
  ACCOUNTING,
  /** A node gets other features, another weight or other devices. */
  NODE_DESCRIPTION,
  /** A job changes that the job's {@code --dependency} names. */
  AWAITED_JOB,
  /** The moment comes that {@link StartRule#nextChange} gave. */
  TIME
}
