package ctldsim.controller.plugin;

import static ctldsim.controller.plugin.ScriptRecord.bitIf;

import ctldsim.common.conf.PartitionConf;
import ctldsim.common.hostlist.HostList;
import ctldsim.controller.partition.Partition;
import ctldsim.protocol.plugin.LuaConstants;

/** An entry of a script's {@code part_list}. */
final class PartitionRec {
  private PartitionRec() {}

  static ScriptRecord of(Partition partition, boolean isDefault) {
    PartitionConf conf = partition.conf();
    return new ScriptRecord()
        .with("name", conf.name())
        .with("nodes", HostList.compressSorted(conf.nodes()))
        .with("total_nodes", partition.nodeCount())
        .with("total_cpus", partition.cpus())
        .with(
            "state_up", bitIf(conf.state().acceptsJobs(), 0) | bitIf(conf.state().startsJobs(), 1))
        .with("flag_default", bitIf(isDefault, 0))
        .with("flags", flags(conf, isDefault))
        .with("allow_accounts", String.join(",", conf.allowAccounts()))
        .with("allow_groups", String.join(",", conf.allowGroups()))
        .with("allow_qos", String.join(",", conf.allowQos()))
        .with("deny_accounts", String.join(",", conf.denyAccounts()))
        .with("deny_qos", String.join(",", conf.denyQos()))
        .with("qos", conf.qos())
        .with("alternate", conf.alternate())
        .with("billing_weights_str", conf.billingWeights())
        .with("max_time", ScriptRecord.minutes(conf.maxTime()))
        .with(
            "default_time",
            conf.defaultTime().stream()
                .map(ScriptRecord::minutes)
                .findFirst()
                .orElse(LuaConstants.NO_VAL))
        .with("min_nodes min_nodes_orig", conf.minNodes())
        .with("max_nodes max_nodes_orig", limit(conf.maxNodes()))
        .with("max_cpus_per_node", limit(conf.maxCpusPerNode()))
        .with("max_cpus_per_socket", limit(conf.maxCpusPerSocket()))
        .withMemory("def", conf.defaultMemory())
        .withMemory("max", conf.maxMemory())
        .with("max_share max_oversubscribe", maxShare(conf))
        .with("priority_job_factor", conf.priorityJobFactor())
        .with("priority_tier", conf.priorityTier());
  }

  private static long flags(PartitionConf conf, boolean isDefault) {
    return bitIf(isDefault, 0)
        | bitIf(conf.hidden(), 1)
        | bitIf(conf.disableRootJobs(), 2)
        | bitIf(conf.rootOnly(), 3)
        | bitIf(conf.requiresReservation(), 4)
        | bitIf(conf.leastLoaded(), 5)
        | bitIf(conf.exclusiveUser(), 6)
        | bitIf(conf.powerDownOnIdle(), 7)
        | bitIf(conf.exclusiveTopo(), 16);
  }

  private static long limit(int count) {
    return count == PartitionConf.UNLIMITED ? LuaConstants.INFINITE : count;
  }

  private static long maxShare(PartitionConf conf) {
    return switch (conf.overSubscribe()) {
      case EXCLUSIVE -> 0;
      case NO -> 1;
      case YES -> conf.shareCount();
      case FORCE -> LuaConstants.SHARED_FORCE | conf.shareCount();
    };
  }
}
