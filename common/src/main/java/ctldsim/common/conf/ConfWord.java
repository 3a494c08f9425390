package ctldsim.common.conf;

import static ctldsim.common.conf.ConfKey.ACCOUNTING_STORAGE_ENFORCE;
import static ctldsim.common.conf.ConfKey.ACCOUNTING_STORE_FLAGS;
import static ctldsim.common.conf.ConfKey.AUTH_INFO;
import static ctldsim.common.conf.ConfKey.DEPENDENCY_PARAMETERS;
import static ctldsim.common.conf.ConfKey.HEALTH_CHECK_NODE_STATE;
import static ctldsim.common.conf.ConfKey.JOB_ACCT_GATHER_PARAMS;
import static ctldsim.common.conf.ConfKey.LAUNCH_PARAMETERS;
import static ctldsim.common.conf.ConfKey.PREEMPT_MODE;
import static ctldsim.common.conf.ConfKey.PREEMPT_PARAMETERS;
import static ctldsim.common.conf.ConfKey.PRIORITY_FLAGS;
import static ctldsim.common.conf.ConfKey.PRIVATE_DATA;
import static ctldsim.common.conf.ConfKey.PROLOG_FLAGS;
import static ctldsim.common.conf.ConfKey.SCHEDULER_PARAMETERS;
import static ctldsim.common.conf.ConfKey.SELECT_TYPE_PARAMETERS;
import static ctldsim.common.conf.ConfKey.SLURMCTLD_PARAMETERS;
import static ctldsim.common.conf.ConfKey.SLURMD_PARAMETERS;
import static ctldsim.common.conf.ConfKey.TASK_PLUGIN_PARAM;
import static ctldsim.common.conf.ConfKey.TOPOLOGY_PARAM;

/**
 * The modelled words of the keys that take a list, such as SchedulerParameters. A word stands
 * alone, or takes a number: then its default follows, and the least and the most that Slurm
 * accepts. {@link ParameterWords} lists the words that no code reads. To model one, move it from
 * there to here.
 */
public enum ConfWord {
  ALLOW_ZERO_LIC(SCHEDULER_PARAMETERS, "allow_zero_lic"),
  ASSOC_LIMIT_STOP(SCHEDULER_PARAMETERS, "assoc_limit_stop"),
  BATCH_SCHED_DELAY(SCHEDULER_PARAMETERS, "batch_sched_delay", 3, 0, Integer.MAX_VALUE),
  BF_ALLOW_MAGNETIC_SLOT(SCHEDULER_PARAMETERS, "bf_allow_magnetic_slot"),
  BF_HETJOB_IMMEDIATE(SCHEDULER_PARAMETERS, "bf_hetjob_immediate"),
  BF_HETJOB_PRIO(SCHEDULER_PARAMETERS, "bf_hetjob_prio"),
  BF_INTERVAL(SCHEDULER_PARAMETERS, "bf_interval", 30, -1, 10_800),
  BF_LICENSES(SCHEDULER_PARAMETERS, "bf_licenses"),
  BF_MAX_JOB_ARRAY_RESV(SCHEDULER_PARAMETERS, "bf_max_job_array_resv", 20, 0, 1000),
  BF_MAX_JOB_ASSOC(SCHEDULER_PARAMETERS, "bf_max_job_assoc", 0, 0, Integer.MAX_VALUE),
  BF_MAX_JOB_PART(SCHEDULER_PARAMETERS, "bf_max_job_part", 0, 0, Integer.MAX_VALUE),
  BF_MAX_JOB_START(SCHEDULER_PARAMETERS, "bf_max_job_start", 0, 0, 10_000),
  BF_MAX_JOB_TEST(SCHEDULER_PARAMETERS, "bf_max_job_test", 500, 1, 1_000_000),
  BF_MAX_JOB_USER(SCHEDULER_PARAMETERS, "bf_max_job_user", 0, 0, Integer.MAX_VALUE),
  BF_MAX_JOB_USER_PART(SCHEDULER_PARAMETERS, "bf_max_job_user_part", 0, 0, Integer.MAX_VALUE),
  BF_RESOLUTION(SCHEDULER_PARAMETERS, "bf_resolution", 60, 1, 3600),
  BF_WINDOW(SCHEDULER_PARAMETERS, "bf_window", 1440, 1, 43_200),
  DEFAULT_QUEUE_DEPTH(SCHEDULER_PARAMETERS, "default_queue_depth", 100, 0, Integer.MAX_VALUE),
  DEFER(SCHEDULER_PARAMETERS, "defer"),
  /** Its value is a duration, for {@link SlurmConf#text(ConfWord)}. */
  DELAY_BOOT(SCHEDULER_PARAMETERS, "delay_boot"),
  DISABLE_HETERO_STEPS(SCHEDULER_PARAMETERS, "disable_hetero_steps"),
  DISABLE_HETJOB_STEPS(SCHEDULER_PARAMETERS, "disable_hetjob_steps"),
  ENABLE_HETJOB_STEPS(SCHEDULER_PARAMETERS, "enable_hetjob_steps"),
  DISABLE_JOB_SHRINK(SCHEDULER_PARAMETERS, "disable_job_shrink"),
  ENABLE_USER_TOP(SCHEDULER_PARAMETERS, "enable_user_top"),
  MAX_SCRIPT_SIZE(SCHEDULER_PARAMETERS, "max_script_size", 4 << 20),
  MAX_SUBMIT_LINE_SIZE(SCHEDULER_PARAMETERS, "max_submit_line_size", 1 << 20),
  MAX_SWITCH_WAIT(SCHEDULER_PARAMETERS, "max_switch_wait", 300, 0, Integer.MAX_VALUE),
  NOHOLD_ON_PROLOG_FAIL(SCHEDULER_PARAMETERS, "nohold_on_prolog_fail"),
  REQUEUE_DELAY(SCHEDULER_PARAMETERS, "requeue_delay", 120),
  REQUEUE_ON_RESUME_FAILURE(SCHEDULER_PARAMETERS, "requeue_on_resume_failure"),
  SCHED_INTERVAL(SCHEDULER_PARAMETERS, "sched_interval", 60, -1, Integer.MAX_VALUE),
  SCHED_MIN_INTERVAL(SCHEDULER_PARAMETERS, "sched_min_interval", 2, 0, Integer.MAX_VALUE),
  STEP_RETRY_COUNT(SCHEDULER_PARAMETERS, "step_retry_count", 8, 1, Integer.MAX_VALUE),
  STEP_RETRY_TIME(SCHEDULER_PARAMETERS, "step_retry_time", 60, 1, Integer.MAX_VALUE),
  WHOLE_HETJOB(SCHEDULER_PARAMETERS, "whole_hetjob"),
  WHOLE_PACK(SCHEDULER_PARAMETERS, "whole_pack"),

  ENABLE_EXPEDITED_REQUEUE(SLURMCTLD_PARAMETERS, "enable_expedited_requeue"),
  HEALTH_CHECK_REPORT(SLURMCTLD_PARAMETERS, "health_check_report"),
  IDLE_ON_NODE_SUSPEND(SLURMCTLD_PARAMETERS, "idle_on_node_suspend"),
  MAX_POWERED_NODES(SLURMCTLD_PARAMETERS, "max_powered_nodes", Long.MAX_VALUE),
  NODE_REG_MEM_PERCENT(SLURMCTLD_PARAMETERS, "node_reg_mem_percent", 100),
  POWER_SAVE_INTERVAL(SLURMCTLD_PARAMETERS, "power_save_interval", 10),
  POWER_SAVE_MIN_INTERVAL(SLURMCTLD_PARAMETERS, "power_save_min_interval", 0),
  REBOOT_FROM_CONTROLLER(SLURMCTLD_PARAMETERS, "reboot_from_controller"),

  REMOTE_FUZZY_MATCH(ConfKey.LICENSE_PARAMETERS, "RemoteFuzzyMatch"),
  USER_RESV_DELETE(SLURMCTLD_PARAMETERS, "user_resv_delete"),
  /** Only in part: it hides reservations. {@link ParameterWords} warns of the rest. */
  PRIVATE_ALL(PRIVATE_DATA, "all"),
  PRIVATE_JOBS(PRIVATE_DATA, "jobs"),
  PRIVATE_NODES(PRIVATE_DATA, "nodes"),
  PRIVATE_PARTITIONS(PRIVATE_DATA, "partitions"),
  PRIVATE_RESERVATIONS(PRIVATE_DATA, "reservations"),
  PRIVATE_USAGE(PRIVATE_DATA, "usage"),
  CONFIG_OVERRIDES(SLURMD_PARAMETERS, "config_overrides"),
  SHUTDOWN_ON_REBOOT(SLURMD_PARAMETERS, "shutdown_on_reboot"),

  CRED_EXPIRE(AUTH_INFO, "cred_expire", 120),

  CR_CORE(SELECT_TYPE_PARAMETERS, "CR_CORE"),
  CR_CORE_DEFAULT_DIST_BLOCK(SELECT_TYPE_PARAMETERS, "CR_CORE_DEFAULT_DIST_BLOCK"),
  CR_CORE_MEMORY(SELECT_TYPE_PARAMETERS, "CR_CORE_MEMORY"),
  CR_CPU(SELECT_TYPE_PARAMETERS, "CR_CPU"),
  CR_CPU_MEMORY(SELECT_TYPE_PARAMETERS, "CR_CPU_MEMORY"),
  CR_LLN(SELECT_TYPE_PARAMETERS, "CR_LLN"),
  CR_NO_DIST_TOPO_BLOCK(SELECT_TYPE_PARAMETERS, "CR_NO_DIST_TOPO_BLOCK"),
  CR_ONE_TASK_PER_CORE(SELECT_TYPE_PARAMETERS, "CR_ONE_TASK_PER_CORE"),
  CR_PACK_NODES(SELECT_TYPE_PARAMETERS, "CR_PACK_NODES"),
  CR_SOCKET(SELECT_TYPE_PARAMETERS, "CR_SOCKET"),
  CR_SOCKET_MEMORY(SELECT_TYPE_PARAMETERS, "CR_SOCKET_MEMORY"),
  LL_SHARED_GRES(SELECT_TYPE_PARAMETERS, "LL_SHARED_GRES"),
  MULTIPLE_SHARING_GRES_PJ(SELECT_TYPE_PARAMETERS, "MULTIPLE_SHARING_GRES_PJ"),

  BLOCK_AS_NODE_RANK(TOPOLOGY_PARAM, "BlockAsNodeRank"),
  DRAGONFLY(TOPOLOGY_PARAM, "Dragonfly"),
  SWITCH_AS_NODE_RANK(TOPOLOGY_PARAM, "SwitchAsNodeRank"),
  TOPO_OPTIONAL(TOPOLOGY_PARAM, "TopoOptional"),
  ENFORCE_ASSOCIATIONS(ACCOUNTING_STORAGE_ENFORCE, "associations"),
  ENFORCE_LIMITS(ACCOUNTING_STORAGE_ENFORCE, "limits"),
  ENFORCE_QOS(ACCOUNTING_STORAGE_ENFORCE, "qos"),
  ENFORCE_SAFE(ACCOUNTING_STORAGE_ENFORCE, "safe"),
  ENFORCE_WCKEYS(ACCOUNTING_STORAGE_ENFORCE, "wckeys"),

  JOB_COMMENT(ACCOUNTING_STORE_FLAGS, "job_comment"),
  JOB_ENV(ACCOUNTING_STORE_FLAGS, "job_env"),
  JOB_SCRIPT(ACCOUNTING_STORE_FLAGS, "job_script"),

  JOB_EXTRA(ACCOUNTING_STORE_FLAGS, "job_extra"),
  SRUN_EXCLUSIVE_ALLOCATION(LAUNCH_PARAMETERS, "srun_exclusive_allocation"),
  OOM_KILL_STEP(TASK_PLUGIN_PARAM, "OOMKillStep"),
  OVER_MEMORY_KILL(JOB_ACCT_GATHER_PARAMS, "OverMemoryKill"),
  KILL_INVALID_DEPEND(DEPENDENCY_PARAMETERS, "kill_invalid_depend"),

  GANG(PREEMPT_MODE, "GANG"),
  PREEMPT_PRIORITY(PREEMPT_MODE, "PRIORITY"),
  PREEMPT_WITHIN(PREEMPT_MODE, "WITHIN"),

  MIN_EXEMPT_PRIORITY(PREEMPT_PARAMETERS, "min_exempt_priority", Long.MAX_VALUE),
  RECLAIM_LICENSES(PREEMPT_PARAMETERS, "reclaim_licenses"),
  SUSPEND_GRACE_TIME(PREEMPT_PARAMETERS, "suspend_grace_time", 2, 0, Integer.MAX_VALUE),
  YOUNGEST_FIRST(PREEMPT_PARAMETERS, "youngest_first"),

  // These and the states of a health check are in the order in which Slurm prints them.
  PROLOG_ALLOC(PROLOG_FLAGS, "Alloc"),
  PROLOG_CONTAIN(PROLOG_FLAGS, "Contain"),
  PROLOG_RUN_IN_JOB(PROLOG_FLAGS, "RunInJob"),
  PROLOG_DEFER_BATCH(PROLOG_FLAGS, "DeferBatch"),
  PROLOG_NO_HOLD(PROLOG_FLAGS, "NoHold"),
  PROLOG_FORCE_REQUEUE(PROLOG_FLAGS, "ForceRequeueOnFail"),
  PROLOG_SERIAL(PROLOG_FLAGS, "Serial"),
  PROLOG_X11(PROLOG_FLAGS, "X11"),

  CHECK_CYCLE(HEALTH_CHECK_NODE_STATE, "CYCLE"),
  CHECK_ANY(HEALTH_CHECK_NODE_STATE, "ANY"),
  CHECK_IDLE(HEALTH_CHECK_NODE_STATE, "IDLE"),
  CHECK_ALLOC(HEALTH_CHECK_NODE_STATE, "ALLOC"),
  CHECK_MIXED(HEALTH_CHECK_NODE_STATE, "MIXED"),
  CHECK_NONDRAINED_IDLE(HEALTH_CHECK_NODE_STATE, "NONDRAINED_IDLE"),
  CHECK_REBOOT_ONLY(HEALTH_CHECK_NODE_STATE, "REBOOT_ONLY"),
  CHECK_START_ONLY(HEALTH_CHECK_NODE_STATE, "START_ONLY"),

  ACCRUE_ALWAYS(PRIORITY_FLAGS, "ACCRUE_ALWAYS"),
  CALCULATE_RUNNING(PRIORITY_FLAGS, "CALCULATE_RUNNING"),
  /** Only in part: it switches Fair Tree off. {@link ParameterWords} warns of the rest. */
  DEPTH_OBLIVIOUS(PRIORITY_FLAGS, "DEPTH_OBLIVIOUS"),
  INCR_ONLY(PRIORITY_FLAGS, "INCR_ONLY"),
  MAX_TRES(PRIORITY_FLAGS, "MAX_TRES"),
  MAX_TRES_GRES(PRIORITY_FLAGS, "MAX_TRES_GRES"),
  NO_FAIR_TREE(PRIORITY_FLAGS, "NO_FAIR_TREE"),
  NO_NORMAL_ALL(PRIORITY_FLAGS, "NO_NORMAL_ALL"),
  NO_NORMAL_ASSOC(PRIORITY_FLAGS, "NO_NORMAL_ASSOC"),
  NO_NORMAL_PART(PRIORITY_FLAGS, "NO_NORMAL_PART"),
  NO_NORMAL_QOS(PRIORITY_FLAGS, "NO_NORMAL_QOS"),
  NO_NORMAL_TRES(PRIORITY_FLAGS, "NO_NORMAL_TRES"),
  SMALL_RELATIVE_TO_TIME(PRIORITY_FLAGS, "SMALL_RELATIVE_TO_TIME");

  private final ConfKey key;
  private final String spelling;
  private final boolean takesNumber;
  private final long fallback;
  private final long least;
  private final long most;

  ConfWord(ConfKey key, String spelling) {
    this(key, spelling, false, 0, 0, 0);
  }

  ConfWord(ConfKey key, String spelling, long fallback) {
    this(key, spelling, fallback, Long.MIN_VALUE, Long.MAX_VALUE);
  }

  ConfWord(ConfKey key, String spelling, long fallback, long least, long most) {
    this(key, spelling, true, fallback, least, most);
  }

  ConfWord(
      ConfKey key, String spelling, boolean takesNumber, long fallback, long least, long most) {
    this.key = key;
    this.spelling = spelling;
    this.takesNumber = takesNumber;
    this.fallback = fallback;
    this.least = least;
    this.most = most;
  }

  public ConfKey key() {
    return key;
  }

  public String spelling() {
    return spelling;
  }

  /** Slurm's default for the word's number. */
  public long fallback() {
    return fallback;
  }

  boolean takesNumber() {
    return takesNumber;
  }

  /** Whether Slurm uses the number. It puts the default in the place of any other. */
  boolean accepts(long number) {
    // bf_interval=-1 switches backfill off, so the one gap in a range is its 0.
    return number >= least && number <= most && !(this == BF_INTERVAL && number == 0);
  }
}
