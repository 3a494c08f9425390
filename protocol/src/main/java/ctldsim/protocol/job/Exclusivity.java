package ctldsim.protocol.job;

import ctldsim.common.conf.PartitionConf;

/**
 * From whom a job or its partition keeps its nodes: every other job, other users or labels, or
 * none.
 */
public enum Exclusivity {
  NODE,
  /** Also the other nodes of its blocks. */
  TOPO,
  USER,
  MCS,
  NO;

  /** A partition of whole nodes overrules a job's lesser wish (scenario exclusive-in-variables). */
  public static Exclusivity of(ResourceRequest.Sharing wish, PartitionConf partition) {
    Exclusivity own = of(wish);
    if (own == TOPO || partition.exclusiveTopo()) {
      return TOPO;
    }
    if (partition.overSubscribe() == PartitionConf.OverSubscribe.EXCLUSIVE) {
      return NODE;
    }
    return wish == ResourceRequest.Sharing.DEFAULT && partition.exclusiveUser() ? USER : own;
  }

  /** What a job asks for by itself. */
  public static Exclusivity of(ResourceRequest.Sharing wish) {
    return switch (wish) {
      case DEFAULT, OVERSUBSCRIBE -> NO;
      case EXCLUSIVE -> NODE;
      case EXCLUSIVE_USER -> USER;
      case EXCLUSIVE_MCS -> MCS;
      case EXCLUSIVE_TOPO -> TOPO;
    };
  }
}
