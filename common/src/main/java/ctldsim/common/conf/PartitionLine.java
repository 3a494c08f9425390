package ctldsim.common.conf;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import ctldsim.common.conf.PartitionConf.OverSubscribe;
import ctldsim.common.error.NotModelledException;
import ctldsim.common.error.SourceLocation;
import ctldsim.common.format.SlurmTime;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What each key of a partition means, in slurm.conf and to {@code scontrol} alike. */
public final class PartitionLine {
  private static final int DEFAULT_SHARE_COUNT = 4;
  private static final int MAX_SHARE_COUNT = 0x7fff;

  private PartitionLine() {}

  /** A partition with no nodes, of which nothing but the name is said. */
  public static PartitionConf defaults(String name) {
    return PartitionConfBuilder.builder()
        .name(name)
        .nodes(ImmutableList.of())
        .nodeSets(ImmutableList.of())
        .writtenNodes(ImmutableList.of())
        .state(PartitionConf.State.UP)
        .maxTime(SlurmTime.INFINITE)
        .defaultTime(OptionalLong.empty())
        .overTimeLimit(OptionalLong.empty())
        .maxNodes(PartitionConf.UNLIMITED)
        .maxCpusPerNode(PartitionConf.UNLIMITED)
        .maxCpusPerSocket(PartitionConf.UNLIMITED)
        .defCpuPerGpu(OptionalLong.empty())
        .defMemPerGpu(OptionalLong.empty())
        .overSubscribe(OverSubscribe.NO)
        .shareCount(1)
        .cpuBind(CpuBind.OFF)
        .priorityTier(1)
        .priorityJobFactor(1)
        .allowGroups(ImmutableList.of())
        .allowAccounts(ImmutableList.of())
        .denyAccounts(ImmutableList.of())
        .allowQos(ImmutableList.of())
        .denyQos(ImmutableList.of())
        .suspendTime(OptionalLong.empty())
        .suspendTimeout(OptionalLong.empty())
        .resumeTimeout(OptionalLong.empty())
        .location(SourceLocation.of("scontrol"))
        .build();
  }

  /**
   * The partition with one key changed.
   *
   * @throws InputException if there is no such key, or the value is bad
   * @throws NotModelledException if Slurm has the key or the value, and the simulator does not
   */
  public static PartitionConf apply(
      PartitionConf partition, String key, String value, SlurmConf conf) {
    Setting written = new Setting(key, value, partition.location());
    Vocabulary.Word word = LineKeys.PARTITION.keyOf(written);
    Setting setting = written.withKey(word.spelling());
    // CpuBind binds no task here, but scontrol can still store and show it.
    if (word.keyClass() == KeyClass.NOT_MODELLED && !setting.hasKey("CpuBind")) {
      throw new NotModelledException("a partition's " + setting);
    }
    PartitionConfBuilder builder = PartitionConfBuilder.builder(partition);
    set(builder, setting, conf);
    return builder.build();
  }

  static void set(PartitionConfBuilder partition, Setting setting, SlurmConf conf) {
    switch (setting.key()) {
      case "Nodes" -> {
        DeclaredNodes.Selection selection = conf.nodeTable().select(setting, partition.name());
        partition.nodes(selection.nodes()).nodeSets(selection.sets()).writtenNodes(setting.hosts());
      }
      case "Default" -> partition.isDefault(setting.flag());
      case "State" -> partition.state(state(setting));
      case "Hidden" -> partition.hidden(setting.flag());
      case "Alternate" -> partition.alternate(Strings.emptyToNull(setting.value()));
      case "OverSubscribe", "Shared" -> setSharing(partition, setting);
      case "Exclusive" -> setExclusive(partition, setting);
      case "ExclusiveUser" -> partition.exclusiveUser(setting.flag());
      case "ExclusiveTopo" -> setExclusiveTopo(partition, setting);
      case "Topology" -> partition.topology(topology(setting, conf));
      case "CpuBind" -> partition.cpuBind(CpuBind.of(setting));
      case "LLN" -> partition.leastLoaded(setting.flag());
      case "SelectTypeParameters" -> partition.selectTypeParameters(selectTypeParameters(setting));
      case "Priority" ->
          partition.priorityTier(priority(setting)).priorityJobFactor(priority(setting));
      case "PriorityTier" -> partition.priorityTier(priority(setting));
      case "PriorityJobFactor" -> partition.priorityJobFactor(priority(setting));
      case "PreemptMode" ->
          partition.preemptMode(PreemptModes.modeOf(PreemptModes.normalise(setting)));
      case "GraceTime" -> partition.graceTime(setting.finiteNumber(Setting.MAX_NUMBER));
      case "TRESBillingWeights" -> partition.billingWeights(Strings.emptyToNull(setting.value()));
      case "PowerDownOnIdle" -> partition.powerDownOnIdle(setting.flag());
      case "SuspendTime" -> partition.suspendTime(OptionalLong.of(setting.idleTime()));
      case "SuspendTimeout" ->
          partition.suspendTimeout(OptionalLong.of(setting.number(Setting.MAX_SHORT)));
      case "ResumeTimeout" ->
          partition.resumeTimeout(OptionalLong.of(setting.number(Setting.MAX_SHORT)));
      default -> setLimit(partition, setting);
    }
  }

  private static void setLimit(PartitionConfBuilder partition, Setting setting) {
    switch (setting.key()) {
      case "MaxTime" -> partition.maxTime(setting.timeLimit());
      case "DefaultTime" -> partition.defaultTime(OptionalLong.of(setting.timeLimit()));
      case "OverTimeLimit" -> partition.overTimeLimit(OptionalLong.of(setting.minutes()));
      case "MinNodes" -> partition.minNodes(count(setting));
      case "MaxNodes" -> partition.maxNodes(count(setting));
      case "MaxCPUsPerNode" -> partition.maxCpusPerNode(count(setting));
      case "MaxCPUsPerSocket" -> partition.maxCpusPerSocket(count(setting));
      case "DefMemPerCPU" -> partition.defaultMemory(memory(MemorySpec.Per.CPU, setting));
      case "DefMemPerNode" -> partition.defaultMemory(memory(MemorySpec.Per.NODE, setting));
      case "MaxMemPerCPU" -> partition.maxMemory(memory(MemorySpec.Per.CPU, setting));
      case "MaxMemPerNode" -> partition.maxMemory(memory(MemorySpec.Per.NODE, setting));
      case "DefCpuPerGPU" ->
          partition.defCpuPerGpu(OptionalLong.of(setting.finiteNumber(Setting.MAX_LARGE)));
      case "DefMemPerGPU" ->
          partition.defMemPerGpu(OptionalLong.of(setting.finiteNumber(Setting.MAX_LARGE)));
      case "QOS" -> partition.qos(Strings.emptyToNull(setting.value()));
      case "AllowGroups" -> partition.allowGroups(allowed(setting));
      case "AllowAccounts" -> partition.allowAccounts(allowed(lowerCase(setting)));
      case "AllowQos" -> partition.allowQos(allowed(lowerCase(setting)));
      case "DenyAccounts" -> partition.denyAccounts(lowerCase(setting).list());
      case "DenyQos" -> partition.denyQos(lowerCase(setting).list());
      case "RootOnly" -> partition.rootOnly(setting.flag());
      case "DisableRootJobs" -> partition.disableRootJobs(setting.flag());
      case "ReqResv" -> partition.requiresReservation(setting.flag());
      default -> {}
    }
  }

  private static PartitionConf.State state(Setting setting) {
    return Arrays.stream(PartitionConf.State.values())
        .filter(state -> setting.upperCase().startsWith(state.name()))
        .findFirst()
        .orElseThrow(() -> setting.badValue("write UP, DOWN, DRAIN or INACTIVE"));
  }

  private static void setSharing(PartitionConfBuilder partition, Setting setting) {
    List<String> parts = Splitter.on(':').limit(2).splitToList(setting.upperCase());
    OverSubscribe sharing =
        switch (parts.get(0)) {
          case "NO" -> OverSubscribe.NO;
          case "YES" -> OverSubscribe.YES;
          case "FORCE" -> OverSubscribe.FORCE;
          case "EXCLUSIVE" -> OverSubscribe.EXCLUSIVE;
          default -> throw setting.badValue("write NO, EXCLUSIVE, YES[:n] or FORCE[:n]");
        };
    long count = parts.size() == 1 ? DEFAULT_SHARE_COUNT : Options.leadingNumber(parts.get(1));
    if (sharing == OverSubscribe.NO || sharing == OverSubscribe.EXCLUSIVE) {
      partition.overSubscribe(sharing).shareCount(1);
    } else if (count < (sharing == OverSubscribe.YES ? 2 : 1)) {
      partition.overSubscribe(OverSubscribe.NO).shareCount(1);
    } else {
      partition.overSubscribe(sharing).shareCount((int) Math.min(count, MAX_SHARE_COUNT));
    }
  }

  private static void setExclusive(PartitionConfBuilder partition, Setting setting) {
    partition.exclusiveUser(setting.hasValue("USER")).exclusiveTopo(setting.hasValue("TOPO"));
    switch (setting.upperCase()) {
      case "NODE", "TOPO" -> partition.overSubscribe(OverSubscribe.EXCLUSIVE).shareCount(1);
      case "NO", "NONE" -> {
        if (partition.overSubscribe() == OverSubscribe.EXCLUSIVE) {
          partition.overSubscribe(OverSubscribe.NO);
        }
      }
      case "USER" -> {}
      default -> throw setting.badValue("write NO, NODE, USER or TOPO");
    }
  }

  /**
   * NO leaves a partition that had it with whole nodes (scenario
   * block-partition-with-exclusive-topo).
   */
  private static void setExclusiveTopo(PartitionConfBuilder partition, Setting setting) {
    if (setting.flag()) {
      setExclusive(partition, setting.withValue("TOPO"));
    } else {
      partition.exclusiveTopo(false);
    }
  }

  private static @Nullable String topology(Setting setting, SlurmConf conf) {
    String name = Strings.emptyToNull(setting.value());
    if (conf.topologies().find(name).isEmpty()) {
      throw setting.refusal(
          "Failed to set topology " + name + " of a partition", "topology.yaml must define it");
    }
    return name;
  }

  private static String selectTypeParameters(Setting setting) {
    return Stream.of("CR_CORE_MEMORY", "CR_CORE", "CR_SOCKET_MEMORY", "CR_SOCKET")
        .filter(setting.upperCase()::startsWith)
        .findFirst()
        .orElseThrow(
            () ->
                setting.refusal(
                    "Bad value for SelectTypeParameters: " + setting.value(),
                    "a partition takes CR_Core or CR_Socket, with or without _Memory"));
  }

  private static int priority(Setting setting) {
    return (int) setting.finiteNumber(Setting.MAX_SHORT);
  }

  private static int count(Setting setting) {
    return Ints.saturatedCast(setting.number(Setting.MAX_NUMBER));
  }

  /** Null for 0 and UNLIMITED, which leave the global value in force. */
  private static @Nullable MemorySpec memory(MemorySpec.Per per, Setting setting) {
    long mebibytes = setting.number(Setting.MAX_LARGE);
    return mebibytes == 0 || mebibytes == SlurmTime.INFINITE
        ? null
        : new MemorySpec(per, mebibytes);
  }

  private static ImmutableList<String> allowed(Setting setting) {
    return setting.hasValue("ALL") ? ImmutableList.of() : setting.list();
  }

  private static Setting lowerCase(Setting setting) {
    return setting.withValue(Ascii.toLowerCase(setting.value()));
  }
}
