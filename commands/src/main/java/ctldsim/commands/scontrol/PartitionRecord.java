package ctldsim.commands.scontrol;

import static ctldsim.commands.show.NullText.orNull;

import ctldsim.commands.show.PartitionText;
import ctldsim.commands.show.TresText;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.CpuBind;
import ctldsim.common.conf.MemorySpec;
import ctldsim.common.conf.PartitionConf;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.hostlist.HostList;
import ctldsim.protocol.partition.PartitionView;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The lines of {@code scontrol show partition}. */
final class PartitionRecord {
  private static final String UNLIMITED = "UNLIMITED";

  private final SlurmConf site;
  private final PartitionView partition;
  private final PartitionConf conf;
  private final List<String> lines = new ArrayList<>();

  PartitionRecord(PartitionView partition, SlurmConf site) {
    this.site = site;
    this.partition = partition;
    this.conf = partition.conf();
  }

  List<String> lines() {
    lines.add("PartitionName=" + conf.name());
    addAccess();
    addLimits();
    addScheduling();
    addResources();
    if (site.isSet(ConfKey.SUSPEND_PROGRAM) && site.isSet(ConfKey.RESUME_PROGRAM)) {
      lines.add(
          "ResumeTimeout="
              + orGlobal(conf.resumeTimeout())
              + " SuspendTimeout="
              + orGlobal(conf.suspendTimeout())
              + " SuspendTime="
              + orGlobal(conf.suspendTime())
              + " PowerDownOnIdle="
              + yesOrNo(conf.powerDownOnIdle()));
    }
    return lines;
  }

  private void addAccess() {
    lines.add(
        access("Groups", conf.allowGroups(), List.of())
            + " "
            + access("Accounts", conf.allowAccounts(), conf.denyAccounts())
            + " "
            + access("Qos", conf.allowQos(), conf.denyQos()));
    lines.add(
        "AllocNodes=ALL"
            + (conf.alternate() == null ? "" : " Alternate=" + conf.alternate())
            + " Default="
            + yesOrNo(conf.isDefault())
            + (conf.cpuBind() == CpuBind.OFF ? "" : " " + NodeRecord.cpuBind(conf.cpuBind()))
            + " QoS="
            + Objects.requireNonNullElse(conf.qos(), "N/A"));
  }

  private static String access(String whom, List<String> allowed, List<String> denied) {
    if (allowed.isEmpty()) {
      return denied.isEmpty()
          ? "Allow" + whom + "=ALL"
          : "Deny" + whom + "=" + String.join(",", denied);
    }
    return "Allow" + whom + "=" + String.join(",", allowed);
  }

  private void addLimits() {

    lines.add(
        "DefaultTime="
            + (conf.defaultTime().isEmpty()
                ? "NONE"
                : SlurmTime.padded(conf.defaultTime().getAsLong()))
            + " DisableRootJobs="
            + yesOrNo(conf.disableRootJobs())
            + " Exclusive="
            + PartitionText.exclusive(conf)
            + " GraceTime="
            + conf.graceTime()
            + " Hidden="
            + yesOrNo(conf.hidden()));
    lines.add(
        "MaxNodes="
            + limit(conf.maxNodes())
            + " MaxTime="
            + SlurmTime.padded(conf.maxTime())
            + " MinNodes="
            + conf.minNodes()
            + " LLN="
            + yesOrNo(conf.leastLoaded())
            + " MaxCPUsPerNode="
            + limit(conf.maxCpusPerNode())
            + " MaxCPUsPerSocket="
            + limit(conf.maxCpusPerSocket()));
    if (!conf.nodeSets().isEmpty()) {
      lines.add("NodeSets=" + String.join(",", conf.nodeSets()));
    }
    lines.add("Nodes=" + orNull(HostList.compressSorted(conf.nodes())));
  }

  private void addScheduling() {

    lines.add(
        "PriorityJobFactor="
            + conf.priorityJobFactor()
            + " PriorityTier="
            + conf.priorityTier()
            + " RootOnly="
            + yesOrNo(conf.rootOnly())
            + " ReqResv="
            + yesOrNo(conf.requiresReservation())
            + " OverSubscribe="
            + PartitionText.overSubscribe(conf));
    lines.add("OverTimeLimit=" + overTime() + " PreemptMode=" + partition.preemptMode());
    if (conf.topology() != null) {
      lines.add("Topology=" + conf.topology());
    }
    lines.add(
        "State="
            + conf.state()
            + " TotalCPUs="
            + partition.cpus()
            + " TotalNodes="
            + partition.nodes().size()
            + " SelectTypeParameters="
            + PartitionText.selectType(conf));
  }

  private String overTime() {
    if (conf.overTimeLimit().isEmpty()) {
      return "NONE";
    }
    long seconds = conf.overTimeLimit().getAsLong();
    return seconds == SlurmTime.INFINITE ? UNLIMITED : Long.toString(seconds / 60);
  }

  private void addResources() {
    StringJoiner defaults = new StringJoiner(",");
    conf.defCpuPerGpu().ifPresent(cpus -> defaults.add("DefCpuPerGPU=" + cpus));
    conf.defMemPerGpu().ifPresent(memory -> defaults.add("DefMemPerGPU=" + memory));
    lines.add("JobDefaults=" + orNull(defaults.toString()));
    lines.add(memory("Def", conf.defaultMemory()) + " " + memory("Max", conf.maxMemory()));

    lines.add("TRES=" + orNull(TresText.of(partition.tres())));
    if (conf.billingWeights() != null) {
      lines.add("TRESBillingWeights=" + conf.billingWeights());
    }
  }

  private static String memory(String kind, @Nullable MemorySpec memory) {
    boolean perCpu = memory != null && memory.per() == MemorySpec.Per.CPU;
    return kind
        + (perCpu ? "MemPerCPU=" : "MemPerNode=")
        + (memory == null || memory.mebibytes() == 0
            ? UNLIMITED
            : Long.toString(memory.mebibytes()));
  }

  private static String limit(int count) {
    return count == PartitionConf.UNLIMITED ? UNLIMITED : Integer.toString(count);
  }

  private static String orGlobal(OptionalLong seconds) {
    return seconds.isEmpty() ? "GLOBAL" : seconds(seconds.getAsLong());
  }

  static String seconds(long seconds) {
    return seconds == SlurmTime.INFINITE ? "INFINITE" : Long.toString(seconds);
  }

  private static String yesOrNo(boolean answer) {
    return answer ? "YES" : "NO";
  }
}
