package ctldsim.commands.json;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import ctldsim.commands.show.PartitionText;
import ctldsim.commands.show.TresText;
import ctldsim.common.conf.CpuBind;
import ctldsim.common.conf.MemorySpec;
import ctldsim.common.conf.PartitionConf;
import ctldsim.common.conf.PreemptMode;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.hostlist.HostList;
import ctldsim.protocol.partition.PartitionView;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A partition as scontrol and sinfo give it with {@code --json}, in Slurm's keys and order. */
public final class PartitionData {
  private PartitionData() {}

  public static DataMap of(PartitionView partition) {
    PartitionConf conf = partition.conf();
    return access(partition)
        .put("alternate", conf.alternate())
        .put(
            "tres",
            new DataMap()
                .put("billing_weights", conf.billingWeights())
                .put("configured", TresText.of(partition.tres())))
        .blank("cluster")
        .words("select_type", PartitionText.selectType(conf))
        .put(
            "cpus",
            new DataMap()
                .put("task_binding", binding(conf.cpuBind()))
                .put("total", partition.cpus()))
        .put("defaults", defaults(conf))
        .put("flags", flags(conf))
        .put(
            "partition",
            new DataMap()
                .put("exclusive", PartitionText.exclusive(conf))
                .put("oversubscribe", PartitionText.overSubscribe(conf))
                .words("state", conf.state().name()))
        .put("grace_time", conf.graceTime())
        .put("maximums", maximums(conf))
        .put("minimums", new DataMap().put("nodes", conf.minNodes()))
        .put("name", conf.name())
        .put("node_sets", String.join(",", conf.nodeSets()))
        .words("preempt_mode", preemptMode(conf.preemptMode()))
        .put(
            "priority",
            new DataMap()
                .put("job_factor", conf.priorityJobFactor())
                .put("tier", conf.priorityTier()))
        .put(
            "timeouts",
            new DataMap()
                .number("resume", conf.resumeTimeout())
                .number("suspend", conf.suspendTimeout()))
        .put("topology", conf.topology())
        .number("suspend_time", conf.suspendTime());
  }

  private static DataMap access(PartitionView partition) {
    PartitionConf conf = partition.conf();
    return new DataMap()
        .put(
            "nodes",
            new DataMap()
                .blank("allowed_allocation")
                .put("configured", HostList.compressSorted(partition.nodes()))
                .put("total", partition.nodes().size()))
        .put(
            "accounts",
            allowed(conf.allowAccounts()).put("deny", String.join(",", conf.denyAccounts())))
        .put("groups", allowed(conf.allowGroups()))
        .put(
            "qos",
            allowed(conf.allowQos())
                .put("deny", String.join(",", conf.denyQos()))
                .put("assigned", conf.qos()));
  }

  private static DataMap allowed(List<String> names) {
    return new DataMap().put("allowed", String.join(",", names));
  }

  private static List<String> binding(CpuBind bind) {
    return switch (bind) {
      case OFF -> List.of();
      case NONE -> List.of("CPU_BIND_NONE");
      default -> List.of("CPU_BIND_TO_" + bind);
    };
  }

  /** Slurm leaves {@code job} empty, whatever JobDefaults holds. */
  private static DataMap defaults(PartitionConf conf) {
    return withMemory(new DataMap(), conf.defaultMemory())
        .number("time", minutes(conf.defaultTime()))
        .blank("job");
  }

  /** Slurm gives no shares here; they are in {@code partition.oversubscribe}. */
  private static DataMap maximums(PartitionConf conf) {
    DataMap cpus =
        new DataMap()
            .number("cpus_per_node", limit(conf.maxCpusPerNode()))
            .number("cpus_per_socket", limit(conf.maxCpusPerSocket()));
    return withMemory(cpus, conf.maxMemory())
        .number("nodes", limit(conf.maxNodes()))
        .put("shares", 0)
        .put("oversubscribe", new DataMap().put("jobs", 0).words("flags"))
        .minutes("time", conf.maxTime())
        .number("over_time_limit", minutes(conf.overTimeLimit()));
  }

  /** No value reads as 0 for each node. The old key {@code memory_per_cpu} is always 0. */
  private static DataMap withMemory(DataMap data, @Nullable MemorySpec memory) {
    boolean perCpu = memory != null && memory.per() == MemorySpec.Per.CPU;
    OptionalLong amount = OptionalLong.of(memory == null ? 0 : memory.mebibytes());
    return data.put("memory_per_cpu", 0)
        .number("partition_memory_per_cpu", perCpu ? amount : OptionalLong.empty())
        .number("partition_memory_per_node", perCpu ? OptionalLong.empty() : amount);
  }

  /** A limit on nodes or CPUs as {@link DataMap#number} takes it. */
  public static long limit(int count) {
    return count == PartitionConf.UNLIMITED ? SlurmTime.INFINITE : count;
  }

  private static OptionalLong minutes(OptionalLong seconds) {
    return seconds.stream().map(time -> time >= SlurmTime.INFINITE ? time : time / 60).findFirst();
  }

  private static Set<String> flags(PartitionConf conf) {
    Map<String, Boolean> flags =
        ImmutableMap.of(
            "DEFAULT", conf.isDefault(),
            "HIDDEN", conf.hidden(),
            "NO_ROOT", conf.disableRootJobs(),
            "ROOT_ONLY", conf.rootOnly(),
            "REQ_RESV", conf.requiresReservation(),
            "LLN", conf.leastLoaded(),
            "PDOI", conf.powerDownOnIdle());
    return Maps.filterValues(flags, Boolean::booleanValue).keySet();
  }

  private static String preemptMode(@Nullable PreemptMode own) {
    if (own == null) {
      return "CLUSTER_GLOBAL";
    }
    return own == PreemptMode.OFF ? "DISABLED" : own.name();
  }
}
