package ctldsim.protocol.job;

import ctldsim.common.conf.PartitionConf;

/** On what terms a job lives with others on its nodes. */
public enum NodeClaim {
  /** Its CPUs are its own. */
  OWN_CPUS,
  /** Its CPUs may also serve other jobs that agreed to share. */
  SHARED_CPUS,
  /** Only jobs of the same user may join it. */
  USER_NODES,
  /** No other job may join it. */
  WHOLE_NODES,
  /** It is suspended, and leaves its CPUs to any job. Only the controller's tables have this. */
  NO_CPUS;

  /** The terms of a job with this {@code wish} in this partition. */
  public static NodeClaim of(ResourceRequest.Sharing wish, PartitionConf partition) {
    PartitionConf.OverSubscribe policy = partition.overSubscribe();
    // FORCE overrules --exclusive (scenario force-oversubscribe-shares-exclusive-job).
    boolean isForced = policy == PartitionConf.OverSubscribe.FORCE && partition.shareCount() > 1;
    if (policy == PartitionConf.OverSubscribe.EXCLUSIVE
        || (wish == ResourceRequest.Sharing.EXCLUSIVE && !isForced)) {
      return WHOLE_NODES;
    }
    if (partition.exclusiveUser() || wish == ResourceRequest.Sharing.EXCLUSIVE_USER) {
      return USER_NODES;
    }
    boolean shares =
        policy == PartitionConf.OverSubscribe.FORCE
            || (policy == PartitionConf.OverSubscribe.YES
                && wish == ResourceRequest.Sharing.OVERSUBSCRIBE);
    return shares && partition.shareCount() > 1 ? SHARED_CPUS : OWN_CPUS;
  }
}
