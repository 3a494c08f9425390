package ctldsim.common.conf;

/**
 * The keys that are not global keys of slurm.conf: modelled, of no effect, not modelled, outdated.
 */
final class LineKeys {
  static final Vocabulary NODE =
      new Vocabulary(
          """
          Boards CoreSpecCount CoresPerSocket CPUs CpuSpecList Feature Features Gres MemSpecLimit
          NodeAddr NodeHostname RealMemory Reason Sockets SocketsPerBoard State SuspendTime
          ThreadsPerCore TmpDisk Weight
          """,
          "BcastAddr CpuBind Port",
          "GresConf Parameters RestrictedCoresPerGPU Topology TRESWeights",
          "Procs");

  /** Where two keys set the same thing, the later one here wins. */
  static final Vocabulary PARTITION =
      new Vocabulary(
          """
          AllowAccounts AllowGroups AllowQos Alternate Default DefaultTime DefCpuPerGPU DefMemPerCPU
          DefMemPerGPU DefMemPerNode DenyAccounts DenyQos DisableRootJobs ExclusiveUser GraceTime
          Hidden LLN MaxCPUsPerNode MaxMemPerCPU MaxMemPerNode MaxNodes MaxTime
          MinNodes Nodes OverSubscribe Exclusive OverTimeLimit PowerDownOnIdle PreemptMode
          PriorityJobFactor PriorityTier QOS ReqResv ResumeTimeout RootOnly SelectTypeParameters
          State SuspendTime SuspendTimeout TRESBillingWeights
          """,
          "CpuBind",
          "AllocNodes ExclusiveTopo MaxCPUsPerSocket Topology",
          "Priority Shared");

  static final Vocabulary NODE_SET = new Vocabulary("Feature Nodes", "", "", "");

  static final Vocabulary DOWN_NODES = new Vocabulary("Reason State", "", "", "");

  static final Vocabulary GRES =
      new Vocabulary(
          "AutoDetect Cores Count DmemRegion File Files Flags MultipleFiles Name NodeName Type",
          "",
          "Link Links",
          "CPUs");

  static final Vocabulary CGROUP =
      new Vocabulary(
          "ConstrainDeviceMemory ConstrainDevices",
          """
          AllowedRAMSpace AllowedSwapSpace CgroupJobIdPaths CgroupMountpoint CgroupPlugin CgroupSlice
          ConstrainCores ConstrainRAMSpace ConstrainSwapSpace EnableControllers
          EnableExtraControllers IgnoreSystemd IgnoreSystemdOnFailure MaxRAMPercent MaxSwapPercent
          MemoryLimitEnforcement MemoryLimitThreshold MemorySwappiness MinRAMSpace
          SignalChildrenProcesses SystemdTimeout
          """,
          "",
          """
          AllowedDevicesFile AllowedKmemSpace CgroupAutomount CgroupReleaseAgentDir
          ConstrainKmemSpace MaxKmemPercent MinKmemSpace TaskAffinity
          """);

  private LineKeys() {}
}
