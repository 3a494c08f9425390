package ctldsim.common.conf;

import static ctldsim.common.conf.KeyClass.CONNECTIONS;
import static ctldsim.common.conf.KeyClass.HOSTS;
import static ctldsim.common.conf.KeyClass.MODELLED;
import static ctldsim.common.conf.KeyClass.NOT_MODELLED;
import static ctldsim.common.conf.KeyClass.OUTDATED;
import static ctldsim.common.conf.KeyClass.USAGE;

/** The keys that are not global keys of slurm.conf, each in its class. */
final class LineKeys {
  static final Vocabulary NODE =
      new Vocabulary()
          .add(
              MODELLED,
              """
          Boards CoreSpecCount CoresPerSocket CPUs CpuSpecList Feature Features Gres MemSpecLimit
          NodeAddr NodeHostname RealMemory Reason Sockets SocketsPerBoard State SuspendTime
          RestrictedCoresPerGPU ThreadsPerCore TmpDisk Topology Weight
          """)
          .add(CONNECTIONS, "BcastAddr Port")
          .add(NOT_MODELLED, "CpuBind GresConf Parameters TRESWeights")
          .add(OUTDATED, "Procs");

  /** Where two keys set the same thing, the later one here wins. */
  static final Vocabulary PARTITION =
      new Vocabulary()
          .add(
              MODELLED,
              """
          AllowAccounts AllowGroups AllowQos Alternate Default DefaultTime DefCpuPerGPU DefMemPerCPU
          DefMemPerGPU DefMemPerNode DenyAccounts DenyQos DisableRootJobs ExclusiveUser GraceTime
          Hidden LLN MaxCPUsPerNode MaxCPUsPerSocket MaxMemPerCPU MaxMemPerNode MaxNodes MaxTime
          MinNodes Nodes OverSubscribe Exclusive OverTimeLimit PowerDownOnIdle PreemptMode
          PriorityJobFactor PriorityTier QOS ReqResv ResumeTimeout RootOnly SelectTypeParameters
          State SuspendTime SuspendTimeout Topology ExclusiveTopo TRESBillingWeights
          """)
          .add(NOT_MODELLED, "AllocNodes CpuBind")
          .add(OUTDATED, "Priority Shared");

  static final Vocabulary NODE_SET = new Vocabulary().add(MODELLED, "Feature Nodes");

  static final Vocabulary DOWN_NODES = new Vocabulary().add(MODELLED, "Reason State");

  static final Vocabulary POWER_ACTION = new Vocabulary().add(MODELLED, "Location Program");

  static final Vocabulary HELPERS =
      new Vocabulary()
          .add(MODELLED, "AllowUserBoot BootTime ExecTime Feature MutuallyExclusive NodeName");

  static final Vocabulary HELPER_FEATURE = new Vocabulary().add(MODELLED, "Feature Flags Helper");

  static final Vocabulary GRES =
      new Vocabulary()
          .add(
              MODELLED,
              "AutoDetect Cores Count DmemRegion File Files Flags MultipleFiles Name NodeName Type")
          .add(NOT_MODELLED, "Link Links")
          .add(OUTDATED, "CPUs");

  static final Vocabulary CGROUP =
      new Vocabulary()
          .add(MODELLED, "ConstrainDeviceMemory ConstrainDevices")
          .add(
              MODELLED,
              "AllowedRAMSpace ConstrainRAMSpace ConstrainSwapSpace MaxRAMPercent MinRAMSpace")
          .add(NOT_MODELLED, "SignalChildrenProcesses")
          .add(
              USAGE,
              """
          AllowedSwapSpace ConstrainCores MaxSwapPercent MemoryLimitEnforcement MemoryLimitThreshold
          MemorySwappiness
          """)
          .add(
              HOSTS,
              """
          CgroupJobIdPaths CgroupMountpoint CgroupPlugin CgroupSlice EnableControllers
          EnableExtraControllers IgnoreSystemd IgnoreSystemdOnFailure SystemdTimeout
          """)
          .add(
              OUTDATED,
              """
          AllowedDevicesFile AllowedKmemSpace CgroupAutomount CgroupReleaseAgentDir
          ConstrainKmemSpace MaxKmemPercent MinKmemSpace TaskAffinity
          """);

  private LineKeys() {}
}
