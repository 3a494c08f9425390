package ctldsim.common.conf;

import static ctldsim.common.conf.KeyClass.CONNECTIONS;
import static ctldsim.common.conf.KeyClass.DEPENDENT;
import static ctldsim.common.conf.KeyClass.HOSTS;
import static ctldsim.common.conf.KeyClass.MODELLED;
import static ctldsim.common.conf.KeyClass.NOT_MODELLED;
import static ctldsim.common.conf.KeyClass.OUTDATED;
import static ctldsim.common.conf.KeyClass.RECORDS;
import static ctldsim.common.conf.KeyClass.SPEED;
import static ctldsim.common.conf.KeyClass.USAGE;

import java.util.Optional;

/**
 * The words of the global keys that take a list, beside those of {@link ConfWord}. The words of a
 * key that is missing here all have the class of that key.
 */
final class ParameterWords {
  private static final String CONNECTION_MANAGER =
      """
      conmgr_connect_timeout conmgr_max_connections conmgr_quiesce_timeout conmgr_read_timeout
      conmgr_threads conmgr_use_poll conmgr_wait_write_delay conmgr_write_timeout
      """;

  private ParameterWords() {}

  static Optional<Vocabulary> of(ConfKey key) {
    Vocabulary words = new Vocabulary();
    addScheduling(key, words);
    addAccounting(key, words);
    addDaemons(key, words);
    addLaunching(key, words);
    for (ConfWord word : ConfWord.values()) {
      if (word.key() == key && words.find(word.spelling()).isEmpty()) {
        words.add(MODELLED, word.spelling());
      }
    }
    return words.words().isEmpty() ? Optional.empty() : Optional.of(words);
  }

  private static void addScheduling(ConfKey key, Vocabulary words) {
    switch (key) {
      case SCHEDULER_PARAMETERS ->
          words
              .add(
                  NOT_MODELLED,
                  """
                  bf_busy_nodes bf_job_part_count_reserve
                  bf_min_age_reserve bf_min_prio_reserve bf_node_space_size
                  bf_one_resv_per_job bf_running_job_reserve bf_topopt_enable bf_topopt_iterations
                  bf_window_linear correspond_after_task_cnt defer_batch
                  extra_constraints ignore_constraint_validation ignore_prefer_validation
                  max_array_tasks no_backup_scheduling pack_serial_at_end partition_job_depth
                  permit_job_expansion reduce_completing_frag salloc_wait_nodes sbatch_wait_nodes
                  sched_max_job_start spec_cores_first time_min_as_soft_limit
                  """)
              .add(
                  SPEED,
                  """
                  bf_continue bf_max_time bf_yield_interval bf_yield_rpc_cnt bf_yield_rpc_count
                  bf_yield_sleep build_queue_timeout max_rpc_cnt max_rpc_count max_sched_time
                  """)
              .add(
                  DEPENDENT,
                  """
                  bb_array_stage_cnt jobs_per_user_per_hour
                  """)
              .add(HOSTS, "Ignore_NUMA")
              .add(
                  OUTDATED,
                  """
                  enable_job_state_cache kill_invalid_depend max_depend_depth max_job_bf no_env_cache
                  preempt_reorder_count preempt_strict_order preempt_youngest_first
                  requeue_setup_env_fail
                  """);
      case SELECT_TYPE_PARAMETERS ->
          words.add(NOT_MODELLED, "CR_MEMORY ENFORCE_BINDING_GRES ONE_TASK_PER_SHARING_GRES");
      case TOPOLOGY_PARAM ->
          words.add(NOT_MODELLED, "TopoMaxSizeUnroll").add(CONNECTIONS, "RoutePart RouteTree");
      case DEPENDENCY_PARAMETERS ->
          words.add(NOT_MODELLED, "max_depend_depth").add(DEPENDENT, "disable_remote_singleton");
      case PREEMPT_MODE -> words.add(MODELLED, "CANCEL OFF REQUEUE SUSPEND");
      case PREEMPT_PARAMETERS ->
          words.add(NOT_MODELLED, "reorder_count send_user_signal strict_order");
      case SUSPEND_EXC_STATES ->
          words.add(
              MODELLED,
              """
                  CLOUD DOWN DRAIN DYNAMIC_FUTURE DYNAMIC_NORM FAIL INVALID_REG MAINTENANCE
                  NOT_RESPONDING PLANNED RESERVED
                  """);
      default -> {}
    }
  }

  private static void addAccounting(ConfKey key, Vocabulary words) {
    switch (key) {
      case ACCOUNTING_STORAGE_ENFORCE ->
          words.add(MODELLED, "all").add(NOT_MODELLED, "nojobs nosteps");
      case ACCOUNTING_STORAGE_PARAMETERS ->
          words
              .add(NOT_MODELLED, "max_step_records")
              .add(CONNECTIONS, "SSL_CA SSL_CAPATH SSL_CERT SSL_CIPHER SSL_KEY");
      case ACCOUNTING_STORE_FLAGS -> words.add(NOT_MODELLED, "no_stdio");
      case JOB_ACCT_GATHER_PARAMS ->
          words
              .add(NOT_MODELLED, "DisableGPUAcct")
              .add(USAGE, "no_file_cache NoShared UsePss")
              .add(OUTDATED, "NoOverMemoryKill");
      case PRIORITY_FLAGS -> words.add(OUTDATED, "FAIR_TREE");
      default -> {}
    }
  }

  private static void addDaemons(ConfKey key, Vocabulary words) {
    switch (key) {
      case PRIVATE_DATA ->
          // Only slurmdbd.conf can hide accounts, events and users (scenario private-jobs).
          words.add(MODELLED, "accounts events users").add(OUTDATED, "cloud");
      case SLURMCTLD_PARAMETERS ->
          words
              .add(
                  NOT_MODELLED,
                  """
                  enable_stepmgr reconfig_on_restart rl_enable
                  """)
              .add(CONNECTIONS, CONNECTION_MANAGER)
              .add(
                  CONNECTIONS,
                  """
                  cloud_dns enable_async_reply enable_configless enable_rpc_queue max_dbd_msg_action
                  validate_nodeaddr_threads
                  """)
              .add(HOSTS, "no_quick_restart")
              .add(
                  DEPENDENT,
                  """
                  allow_user_triggers disable_triggers
                  rl_bucket_size rl_log_freq rl_refill_period rl_refill_rate rl_table_size
                  """)
              .add(OUTDATED, "cloud_reg_addrs preempt_send_user_signal");
      case SLURMD_PARAMETERS ->
          words
              .add(NOT_MODELLED, "allow_ecores l3cache_as_socket numa_node_as_socket")
              .add(CONNECTIONS, CONNECTION_MANAGER)
              .add(DEPENDENT, "contain_spank");
      case AUTH_INFO -> words.add(CONNECTIONS, "socket ttl use_client_ids");
      case COMMUNICATION_PARAMETERS ->
          words
              .add(
                  CONNECTIONS,
                  """
                  block_null_hash disable_http DisableIPv4 EnableIPv6 getnameinfo_cache_timeout
                  host_unreach_retry_count keepaliveinterval keepaliveprobes keepalivetime
                  NoCtldInAddrAny NoInAddrAny
                  """)
              .add(OUTDATED, "NoAddrCache");
      case DEBUG_FLAGS ->
          words
              .add(
                  RECORDS,
                  """
                  Accrue Agent AuditRPCs AuditTLS Backfill BackfillMap BurstBuffer Cgroup ConMgr
                  CPU_Bind CpuFrequency Data DB_Archive DB_Assoc DB_Event DB_Job DB_QOS DB_Query
                  DB_Reservation DB_Resource DB_Step DB_TRES DB_Usage DB_WCKey DBD_Agent Dependency
                  Elasticsearch Energy Federation Gang GLOB_SILENCE Gres Hetjob Interconnect JAG
                  JobAccountGather JobComp JobContainer License Metrics MPI Namespace Net NetRaw
                  Network NetworkRaw NO_CONF_HASH NodeFeatures Power PowerSave Priority Profile
                  Protocol Reservation Route Sack Script SelectType Steps Switch thread threads TLS
                  TraceJobs Trigger Triggers workq workqueue
                  """)
              .add(OUTDATED, "Task");
      default -> {}
    }
  }

  private static void addLaunching(ConfKey key, Vocabulary words) {
    switch (key) {
      case LAUNCH_PARAMETERS ->
          words
              .add(NOT_MODELLED, "test_exec use_interactive_step")
              .add(CONNECTIONS, "cray_net_exclusive mpir_use_nodeaddr")
              .add(
                  HOSTS,
                  """
                  batch_step_set_cpu_freq disable_send_gids enable_nss_slurm
                  interactive_step_set_cpu_freq lustre_no_flush slurmstepd_memlock
                  slurmstepd_memlock_all ulimit_pam_adopt
                  """)
              .add(OUTDATED, "send_gids");

      case TASK_PLUGIN_PARAM ->
          words
              .add(NOT_MODELLED, "Autobind Cores Sockets Threads Verbose")
              .add(HOSTS, "None SlurmdOffSpec SlurmdSpecOverride");
      default -> {}
    }
  }
}
