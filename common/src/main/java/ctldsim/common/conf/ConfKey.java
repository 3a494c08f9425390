package ctldsim.common.conf;

import static ctldsim.common.conf.KeyClass.CONNECTIONS;
import static ctldsim.common.conf.KeyClass.DEPENDENT;
import static ctldsim.common.conf.KeyClass.HOSTS;
import static ctldsim.common.conf.KeyClass.MODELLED;
import static ctldsim.common.conf.KeyClass.NOT_MODELLED;
import static ctldsim.common.conf.KeyClass.RECORDS;
import static ctldsim.common.conf.KeyClass.SPEED;
import static ctldsim.common.conf.KeyClass.USAGE;
import static ctldsim.common.conf.ValueType.DURATION;
import static ctldsim.common.conf.ValueType.FLAG;
import static ctldsim.common.conf.ValueType.IDLE_TIME;
import static ctldsim.common.conf.ValueType.LARGE;
import static ctldsim.common.conf.ValueType.LONG_SECONDS;
import static ctldsim.common.conf.ValueType.MINUTES;
import static ctldsim.common.conf.ValueType.NUMBER;
import static ctldsim.common.conf.ValueType.PLUGIN;
import static ctldsim.common.conf.ValueType.RATE;
import static ctldsim.common.conf.ValueType.REPEATED;
import static ctldsim.common.conf.ValueType.SECONDS;
import static ctldsim.common.conf.ValueType.SHORT;
import static ctldsim.common.conf.ValueType.TEXT;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import java.util.Arrays;
import java.util.Optional;

/** The global keys of slurm.conf, in the order of {@code scontrol show config}, with defaults. */
public enum ConfKey {
  ACCOUNTING_STORAGE_BACKUP_HOST("AccountingStorageBackupHost", TEXT, "", CONNECTIONS),
  ACCOUNTING_STORAGE_ENFORCE("AccountingStorageEnforce", TEXT, "", MODELLED),
  ACCOUNTING_STORAGE_HOST("AccountingStorageHost", TEXT, "localhost", CONNECTIONS),
  ACCOUNTING_STORAGE_EXTERNAL_HOST("AccountingStorageExternalHost", TEXT, "", DEPENDENT),
  ACCOUNTING_STORAGE_PARAMETERS("AccountingStorageParameters", TEXT, "", MODELLED),
  ACCOUNTING_STORAGE_PASS("AccountingStoragePass", TEXT, "", CONNECTIONS),
  ACCOUNTING_STORAGE_PORT("AccountingStoragePort", SHORT, "0", CONNECTIONS),
  ACCOUNTING_STORAGE_TRES(
      "AccountingStorageTRES", TEXT, "cpu,mem,energy,node,billing,fs/disk,vmem,pages", MODELLED),
  ACCOUNTING_STORAGE_TYPE("AccountingStorageType", PLUGIN, "", MODELLED),
  ACCOUNTING_STORE_FLAGS("AccountingStoreFlags", TEXT, "", MODELLED),
  ACCT_GATHER_ENERGY_TYPE("AcctGatherEnergyType", PLUGIN, "", USAGE),
  ACCT_GATHER_FILESYSTEM_TYPE("AcctGatherFilesystemType", PLUGIN, "", USAGE),
  ACCT_GATHER_INTERCONNECT_TYPE("AcctGatherInterconnectType", PLUGIN, "", USAGE),
  ACCT_GATHER_NODE_FREQ("AcctGatherNodeFreq", SECONDS, "0", USAGE),
  ACCT_GATHER_PROFILE_TYPE("AcctGatherProfileType", PLUGIN, "", USAGE),
  ALLOW_SPEC_RESOURCES_USAGE("AllowSpecResourcesUsage", FLAG, "no", MODELLED),
  AUTH_ALT_TYPES("AuthAltTypes", TEXT, "", CONNECTIONS),
  AUTH_ALT_PARAMETERS("AuthAltParameters", TEXT, "", CONNECTIONS),
  AUTH_INFO("AuthInfo", TEXT, "", MODELLED),
  AUTH_TYPE("AuthType", TEXT, "auth/munge", CONNECTIONS),
  BATCH_START_TIMEOUT("BatchStartTimeout", SECONDS, "10", MODELLED),
  BCAST_EXCLUDE("BcastExclude", TEXT, "/lib,/usr/lib,/lib64,/usr/lib64", DEPENDENT),
  BCAST_PARAMETERS("BcastParameters", TEXT, "", DEPENDENT),
  BURST_BUFFER_PARAMETERS("BurstBufferParameters", TEXT, "", DEPENDENT),
  BURST_BUFFER_TYPE("BurstBufferType", PLUGIN, "", NOT_MODELLED),
  CERTGEN_PARAMETERS("CertgenParameters", TEXT, "", CONNECTIONS),
  CERTGEN_TYPE("CertgenType", TEXT, "", CONNECTIONS),
  CERTMGR_PARAMETERS("CertmgrParameters", TEXT, "", CONNECTIONS),
  CERTMGR_TYPE("CertmgrType", TEXT, "", CONNECTIONS),
  CLI_FILTER_PARAMETERS("CliFilterParameters", TEXT, "", DEPENDENT),
  CLI_FILTER_PLUGINS("CliFilterPlugins", PLUGIN, "", NOT_MODELLED),
  CLUSTER_NAME("ClusterName", TEXT, "cluster", MODELLED),
  COMMUNICATION_PARAMETERS("CommunicationParameters", TEXT, "", CONNECTIONS),
  COMPLETE_WAIT("CompleteWait", SECONDS, "0", MODELLED),
  CPU_FREQ_DEF("CpuFreqDef", TEXT, "Unknown", HOSTS),
  CPU_FREQ_GOVERNORS("CpuFreqGovernors", TEXT, "OnDemand,Performance,UserSpace", MODELLED),
  CRED_TYPE("CredType", TEXT, "cred/munge", CONNECTIONS),
  DATA_PARSER_PARAMETERS("DataParserParameters", TEXT, "", NOT_MODELLED),
  DEBUG_FLAGS("DebugFlags", TEXT, "", RECORDS),
  DEF_CPU_PER_GPU("DefCpuPerGPU", LARGE, "0", MODELLED),
  DEF_MEM_PER_CPU("DefMemPerCPU", LARGE, "0", MODELLED),
  DEF_MEM_PER_GPU("DefMemPerGPU", LARGE, "0", MODELLED),
  DEF_MEM_PER_NODE("DefMemPerNode", LARGE, "0", MODELLED),
  DEPENDENCY_PARAMETERS("DependencyParameters", TEXT, "", MODELLED),
  DISABLE_ROOT_JOBS("DisableRootJobs", FLAG, "no", MODELLED),
  EIO_TIMEOUT("EioTimeout", SHORT, "60", SPEED),
  ENFORCE_PART_LIMITS("EnforcePartLimits", TEXT, "NO", MODELLED),
  EPILOG("Epilog", REPEATED, "", MODELLED),
  EPILOG_MSG_TIME("EpilogMsgTime", NUMBER, "2000", SPEED),
  EPILOG_SLURMCTLD("EpilogSlurmctld", REPEATED, "", MODELLED),
  EPILOG_TIMEOUT("EpilogTimeout", SHORT, "65534", MODELLED),
  FAIR_SHARE_DAMPENING_FACTOR("FairShareDampeningFactor", SHORT, "1", MODELLED),
  FEDERATION_PARAMETERS("FederationParameters", TEXT, "", NOT_MODELLED),
  FIRST_JOB_ID("FirstJobId", NUMBER, "1", MODELLED),
  GRES_TYPES("GresTypes", TEXT, "", MODELLED),
  GPU_FREQ_DEF("GpuFreqDef", TEXT, "", HOSTS),
  GROUP_UPDATE_FORCE("GroupUpdateForce", SHORT, "1", SPEED),
  GROUP_UPDATE_TIME("GroupUpdateTime", SECONDS, "600", SPEED),
  HASH_PLUGIN("HashPlugin", TEXT, "hash/k12", CONNECTIONS),
  HEALTH_CHECK_INTERVAL("HealthCheckInterval", SECONDS, "0", MODELLED),
  HEALTH_CHECK_NODE_STATE("HealthCheckNodeState", TEXT, "ANY", MODELLED),
  HEALTH_CHECK_PROGRAM("HealthCheckProgram", TEXT, "", MODELLED),
  HEALTH_CHECK_TIMEOUT("HealthCheckTimeout", SECONDS, "0", MODELLED),
  HTTP_PARSER_TYPE("HttpParserType", TEXT, "", CONNECTIONS),
  INACTIVE_LIMIT("InactiveLimit", SECONDS, "0", NOT_MODELLED),
  INTERACTIVE_STEP_OPTIONS(
      "InteractiveStepOptions", TEXT, "--interactive --preserve-env --pty $SHELL", DEPENDENT),
  JOB_ACCT_GATHER_FREQUENCY("JobAcctGatherFrequency", TEXT, "30", MODELLED),
  JOB_ACCT_GATHER_TYPE("JobAcctGatherType", PLUGIN, "", USAGE),
  JOB_ACCT_GATHER_PARAMS("JobAcctGatherParams", TEXT, "", MODELLED),
  JOB_COMP_HOST("JobCompHost", TEXT, "localhost", RECORDS),
  JOB_COMP_LOC("JobCompLoc", TEXT, "", RECORDS),
  JOB_COMP_PARAMS("JobCompParams", TEXT, "", RECORDS),
  JOB_COMP_PASS("JobCompPass", TEXT, "", RECORDS),
  JOB_COMP_PASS_SCRIPT("JobCompPassScript", TEXT, "", RECORDS),
  JOB_COMP_PORT("JobCompPort", NUMBER, "0", RECORDS),
  JOB_COMP_TYPE("JobCompType", PLUGIN, "", RECORDS),
  JOB_COMP_USER("JobCompUser", TEXT, "root", RECORDS),
  JOB_FILE_APPEND("JobFileAppend", SHORT, "0", MODELLED),
  JOB_REQUEUE("JobRequeue", SHORT, "1", MODELLED),
  JOB_SUBMIT_PLUGINS("JobSubmitPlugins", TEXT, "", MODELLED),
  KILL_ON_BAD_EXIT("KillOnBadExit", SHORT, "0", MODELLED),
  KILL_WAIT("KillWait", SECONDS, "30", MODELLED),
  LAUNCH_PARAMETERS("LaunchParameters", TEXT, "", MODELLED),
  LICENSE_PARAMETERS("LicenseParameters", TEXT, "", MODELLED),
  LICENSES("Licenses", TEXT, "", MODELLED),
  LOG_TIME_FORMAT("LogTimeFormat", TEXT, "iso8601_ms", RECORDS),
  MAIL_DOMAIN("MailDomain", TEXT, "", RECORDS),
  MAIL_PROG("MailProg", TEXT, "/bin/mail", RECORDS),
  MAX_ARRAY_SIZE("MaxArraySize", NUMBER, "1001", MODELLED),
  MAX_BATCH_REQUEUE("MaxBatchRequeue", NUMBER, "5", MODELLED),
  MAX_DBD_MSGS("MaxDBDMsgs", NUMBER, "0", CONNECTIONS),
  MAX_JOB_COUNT("MaxJobCount", NUMBER, "10000", MODELLED),
  MAX_JOB_ID("MaxJobId", NUMBER, "67043328", NOT_MODELLED),
  MAX_MEM_PER_CPU("MaxMemPerCPU", LARGE, "0", MODELLED),
  MAX_MEM_PER_NODE("MaxMemPerNode", LARGE, "0", MODELLED),
  MAX_NODE_COUNT("MaxNodeCount", NUMBER, "0", MODELLED),
  MAX_STEP_COUNT("MaxStepCount", NUMBER, "40000", MODELLED),
  MAX_TASKS_PER_NODE("MaxTasksPerNode", SHORT, "512", MODELLED),
  MCS_PLUGIN("MCSPlugin", PLUGIN, "", MODELLED),
  MCS_PARAMETERS("MCSParameters", TEXT, "", MODELLED),
  MESSAGE_TIMEOUT("MessageTimeout", SECONDS, "10", MODELLED),
  METRICS_AUTH_USERS("MetricsAuthUsers", TEXT, "", RECORDS),
  METRICS_PARAMETERS("MetricsParameters", TEXT, "", RECORDS),
  METRICS_TYPE("MetricsType", TEXT, "", RECORDS),
  MIN_JOB_AGE("MinJobAge", LONG_SECONDS, "300", MODELLED),
  MPI_DEFAULT("MpiDefault", PLUGIN, "", CONNECTIONS),
  MPI_PARAMS("MpiParams", TEXT, "", CONNECTIONS),
  NAMESPACE_TYPE("NamespaceType", PLUGIN, "", HOSTS),
  NODE_FEATURES_PLUGINS("NodeFeaturesPlugins", TEXT, "", MODELLED),
  OVER_TIME_LIMIT("OverTimeLimit", MINUTES, "0", MODELLED),
  PLUGIN_DIR("PluginDir", TEXT, "/usr/local/lib/slurm", HOSTS),
  PLUG_STACK_CONFIG("PlugStackConfig", TEXT, "", NOT_MODELLED),
  POWER_ACTION("PowerAction", TEXT, "", MODELLED),
  PREEMPT_MODE("PreemptMode", TEXT, "OFF", MODELLED),
  PREEMPT_PARAMETERS("PreemptParameters", TEXT, "", MODELLED),
  PREEMPT_TYPE("PreemptType", PLUGIN, "", MODELLED),
  PREEMPT_EXEMPT_TIME("PreemptExemptTime", ValueType.EXACT_DURATION, "00:00:00", MODELLED),
  PREP_PARAMETERS("PrEpParameters", TEXT, "", DEPENDENT),
  PREP_PLUGINS("PrEpPlugins", TEXT, "prep/script", NOT_MODELLED),
  PRIORITY_PARAMETERS("PriorityParameters", TEXT, "", DEPENDENT),
  PRIORITY_SITE_FACTOR_PARAMETERS("PrioritySiteFactorParameters", TEXT, "", DEPENDENT),
  PRIORITY_SITE_FACTOR_PLUGIN("PrioritySiteFactorPlugin", PLUGIN, "", NOT_MODELLED),
  PRIORITY_DECAY_HALF_LIFE("PriorityDecayHalfLife", DURATION, "7-00:00:00", MODELLED),
  PRIORITY_CALC_PERIOD("PriorityCalcPeriod", DURATION, "00:05:00", MODELLED),
  PRIORITY_FAVOR_SMALL("PriorityFavorSmall", FLAG, "no", MODELLED),
  PRIORITY_FLAGS("PriorityFlags", TEXT, "", MODELLED),
  PRIORITY_MAX_AGE("PriorityMaxAge", DURATION, "7-00:00:00", MODELLED),
  PRIORITY_TYPE("PriorityType", TEXT, "priority/multifactor", MODELLED),
  PRIORITY_USAGE_RESET_PERIOD("PriorityUsageResetPeriod", TEXT, "NONE", MODELLED),
  PRIORITY_WEIGHT_AGE("PriorityWeightAge", NUMBER, "0", MODELLED),
  PRIORITY_WEIGHT_ASSOC("PriorityWeightAssoc", NUMBER, "0", MODELLED),
  PRIORITY_WEIGHT_FAIRSHARE("PriorityWeightFairShare", NUMBER, "0", MODELLED),
  PRIORITY_WEIGHT_JOB_SIZE("PriorityWeightJobSize", NUMBER, "0", MODELLED),
  PRIORITY_WEIGHT_PARTITION("PriorityWeightPartition", NUMBER, "0", MODELLED),
  PRIORITY_WEIGHT_QOS("PriorityWeightQOS", NUMBER, "0", MODELLED),
  PRIORITY_WEIGHT_TRES("PriorityWeightTRES", TEXT, "", MODELLED),
  PRIVATE_DATA("PrivateData", TEXT, "", MODELLED),
  PROCTRACK_TYPE("ProctrackType", TEXT, "proctrack/cgroup", HOSTS),
  PROLOG("Prolog", REPEATED, "", MODELLED),
  PROLOG_EPILOG_TIMEOUT("PrologEpilogTimeout", SHORT, "65534", MODELLED),
  PROLOG_TIMEOUT("PrologTimeout", SHORT, "65534", MODELLED),
  PROLOG_SLURMCTLD("PrologSlurmctld", REPEATED, "", MODELLED),
  PROLOG_FLAGS("PrologFlags", TEXT, "", MODELLED),
  PROPAGATE_PRIO_PROCESS("PropagatePrioProcess", SHORT, "0", HOSTS),
  PROPAGATE_RESOURCE_LIMITS("PropagateResourceLimits", TEXT, "ALL", HOSTS),
  PROPAGATE_RESOURCE_LIMITS_EXCEPT("PropagateResourceLimitsExcept", TEXT, "", HOSTS),
  REBOOT_PROGRAM("RebootProgram", TEXT, "", MODELLED),
  RECONFIG_FLAGS("ReconfigFlags", TEXT, "", NOT_MODELLED),
  REQUEUE_EXIT("RequeueExit", TEXT, "", MODELLED),
  REQUEUE_EXIT_HOLD("RequeueExitHold", TEXT, "", MODELLED),
  RESUME_FAIL_PROGRAM("ResumeFailProgram", TEXT, "", MODELLED),
  RESUME_PROGRAM("ResumeProgram", TEXT, "", MODELLED),
  RESUME_RATE("ResumeRate", RATE, "300", MODELLED),
  RESUME_TIMEOUT("ResumeTimeout", SECONDS, "60", MODELLED),
  RESV_EPILOG("ResvEpilog", TEXT, "", MODELLED),
  RESV_OVER_RUN("ResvOverRun", MINUTES, "0", MODELLED),
  RESV_PROLOG("ResvProlog", TEXT, "", MODELLED),
  RETURN_TO_SERVICE("ReturnToService", SHORT, "0", MODELLED),
  SCHEDULER_PARAMETERS("SchedulerParameters", TEXT, "", MODELLED),
  SCHEDULER_TIME_SLICE("SchedulerTimeSlice", SECONDS, "30", MODELLED),
  SCHEDULER_TYPE("SchedulerType", TEXT, "sched/backfill", MODELLED),
  SCRON_PARAMETERS("ScronParameters", TEXT, "", NOT_MODELLED),
  SELECT_TYPE("SelectType", TEXT, "select/cons_tres", MODELLED),
  SELECT_TYPE_PARAMETERS("SelectTypeParameters", TEXT, "CR_CORE_MEMORY", MODELLED),
  SLURM_USER("SlurmUser", TEXT, "root", HOSTS),
  SLURMCTLD_ADDR("SlurmctldAddr", TEXT, "", CONNECTIONS),
  SLURMCTLD_DEBUG("SlurmctldDebug", TEXT, "info", RECORDS),
  SLURMCTLD_HOST("SlurmctldHost", REPEATED, "ctl", CONNECTIONS),
  SLURMCTLD_HTTP_AUTH_PARAMETERS("SlurmctldHttpAuthParameters", TEXT, "", CONNECTIONS),
  SLURMCTLD_LOG_FILE("SlurmctldLogFile", TEXT, "", RECORDS),
  SLURMCTLD_PORT("SlurmctldPort", TEXT, "6817", CONNECTIONS),
  SLURMCTLD_SYSLOG_DEBUG("SlurmctldSyslogDebug", TEXT, "", RECORDS),
  SLURMCTLD_PRIMARY_OFF_PROG("SlurmctldPrimaryOffProg", TEXT, "", HOSTS),
  SLURMCTLD_PRIMARY_ON_PROG("SlurmctldPrimaryOnProg", TEXT, "", HOSTS),
  SLURMCTLD_TIMEOUT("SlurmctldTimeout", SECONDS, "120", MODELLED),
  SLURMCTLD_PARAMETERS("SlurmctldParameters", TEXT, "", MODELLED),
  SLURMD_DEBUG("SlurmdDebug", TEXT, "info", RECORDS),
  SLURMD_HTTP_AUTH_PARAMETERS("SlurmdHttpAuthParameters", TEXT, "", CONNECTIONS),
  SLURMD_LOG_FILE("SlurmdLogFile", TEXT, "", RECORDS),
  SLURMD_PARAMETERS("SlurmdParameters", TEXT, "", MODELLED),
  SLURMD_PID_FILE("SlurmdPidFile", TEXT, "/var/run/slurmd.pid", HOSTS),
  SLURMD_PORT("SlurmdPort", NUMBER, "6818", CONNECTIONS),
  SLURMD_SPOOL_DIR("SlurmdSpoolDir", TEXT, "/var/spool/slurmd", HOSTS),
  SLURMD_SYSLOG_DEBUG("SlurmdSyslogDebug", TEXT, "", RECORDS),
  SLURMD_TIMEOUT("SlurmdTimeout", SECONDS, "300", MODELLED),
  SLURMD_USER("SlurmdUser", TEXT, "root", HOSTS),
  SLURM_SCHED_LOG_FILE("SlurmSchedLogFile", TEXT, "", RECORDS),
  SLURM_SCHED_LOG_LEVEL("SlurmSchedLogLevel", SHORT, "0", RECORDS),
  SLURMCTLD_PID_FILE("SlurmctldPidFile", TEXT, "/var/run/slurmctld.pid", HOSTS),
  SRUN_EPILOG("SrunEpilog", TEXT, "", NOT_MODELLED),
  SRUN_PORT_RANGE("SrunPortRange", TEXT, "0-0", CONNECTIONS),
  SRUN_PROLOG("SrunProlog", TEXT, "", NOT_MODELLED),
  STATE_SAVE_LOCATION("StateSaveLocation", TEXT, "/var/spool", HOSTS),
  SUSPEND_EXC_NODES("SuspendExcNodes", TEXT, "", MODELLED),
  SUSPEND_EXC_PARTS("SuspendExcParts", TEXT, "", MODELLED),
  SUSPEND_EXC_STATES("SuspendExcStates", TEXT, "", MODELLED),
  SUSPEND_PROGRAM("SuspendProgram", TEXT, "", MODELLED),
  SUSPEND_RATE("SuspendRate", RATE, "60", MODELLED),
  SUSPEND_TIME("SuspendTime", IDLE_TIME, "INFINITE", MODELLED),
  SUSPEND_TIMEOUT("SuspendTimeout", SECONDS, "30", MODELLED),
  SWITCH_PARAMETERS("SwitchParameters", TEXT, "", CONNECTIONS),
  SWITCH_TYPE("SwitchType", PLUGIN, "", CONNECTIONS),
  TASK_EPILOG("TaskEpilog", TEXT, "", NOT_MODELLED),
  TASK_PLUGIN("TaskPlugin", PLUGIN, "", MODELLED),
  TASK_PLUGIN_PARAM("TaskPluginParam", TEXT, "", MODELLED),
  TASK_PROLOG("TaskProlog", TEXT, "", NOT_MODELLED),
  TCP_TIMEOUT("TCPTimeout", SECONDS, "2", CONNECTIONS),
  TLS_PARAMETERS("TLSParameters", TEXT, "", CONNECTIONS),
  TLS_TYPE("TLSType", TEXT, "tls/none", CONNECTIONS),
  TMP_FS("TmpFS", TEXT, "/tmp", HOSTS),
  TOPOLOGY_PARAM("TopologyParam", TEXT, "", MODELLED),
  TOPOLOGY_PLUGIN("TopologyPlugin", PLUGIN, "topology/flat", MODELLED),
  TRACK_WCKEY("TrackWCKey", FLAG, "no", MODELLED),
  TREE_WIDTH("TreeWidth", SHORT, "16", CONNECTIONS),
  USE_PAM("UsePam", FLAG, "no", HOSTS),
  UNKILLABLE_STEP_PROGRAM("UnkillableStepProgram", TEXT, "", MODELLED),
  UNKILLABLE_STEP_TIMEOUT("UnkillableStepTimeout", SECONDS, "60", MODELLED),
  URL_PARSER_TYPE("UrlParserType", TEXT, "", CONNECTIONS),
  VSIZE_FACTOR("VSizeFactor", SHORT, "0", USAGE),
  WAIT_TIME("WaitTime", SECONDS, "0", MODELLED),
  X11_PARAMETERS("X11Parameters", TEXT, "", DEPENDENT);

  private static final ImmutableMap<String, ConfKey> BY_NAME =
      Maps.uniqueIndex(Arrays.asList(values()), key -> Ascii.toLowerCase(key.spelling));

  private final String spelling;
  private final ValueType type;
  private final String fallback;
  private final KeyClass keyClass;

  ConfKey(String spelling, ValueType type, String fallback, KeyClass keyClass) {
    this.spelling = spelling;
    this.type = type;
    this.fallback = fallback;
    this.keyClass = keyClass;
  }

  /** The key that {@code name} spells, in any letter case. */
  public static Optional<ConfKey> named(String name) {
    return Optional.ofNullable(BY_NAME.get(Ascii.toLowerCase(name)));
  }

  public String spelling() {
    return spelling;
  }

  ValueType type() {
    return type;
  }

  /** Slurm's default; empty if there is none. */
  String fallback() {
    return fallback;
  }

  KeyClass keyClass() {
    return keyClass;
  }
}
