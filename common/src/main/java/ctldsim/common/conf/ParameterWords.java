package ctldsim.common.conf;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import java.util.Map;

/**
 * The words of the keys that take lists, beside those of {@link ConfWord}: of no effect, not
 * modelled, outdated.
 */
final class ParameterWords {
  static final ImmutableMap<ConfKey, Vocabulary> BY_KEY =
      ImmutableMap.ofEntries(
          words(
              ConfKey.SCHEDULER_PARAMETERS,
              """
              bb_array_stage_cnt bf_continue bf_hetjob_immediate bf_hetjob_prio bf_max_time
              bf_yield_interval bf_yield_rpc_cnt bf_yield_sleep build_queue_timeout
              disable_hetjob_steps enable_hetjob_steps enable_job_state_cache Ignore_NUMA
              max_rpc_cnt max_sched_time  max_switch_wait
              sched_min_interval
              """,
              """
              allow_zero_lic bf_allow_magnetic_slot bf_busy_nodes bf_job_part_count_reserve
              bf_licenses bf_min_age_reserve bf_min_prio_reserve bf_node_space_size
              bf_one_resv_per_job bf_running_job_reserve bf_topopt_enable bf_topopt_iterations
              bf_window_linear correspond_after_task_cnt defer_batch delay_boot disable_job_shrink
              extra_constraints ignore_constraint_validation ignore_prefer_validation
              max_array_tasks no_backup_scheduling no_env_cache pack_serial_at_end
              partition_job_depth reduce_completing_frag salloc_wait_nodes sbatch_wait_nodes
              sched_max_job_start spec_cores_first time_min_as_soft_limit whole_hetjob
              """,
              """
              kill_invalid_depend max_depend_depth preempt_reorder_count preempt_strict_order
              preempt_youngest_first
              """),
          words(
              ConfKey.SLURMCTLD_PARAMETERS,
              """
              allow_user_triggers cloud_dns conmgr_connect_timeout conmgr_max_connections
              conmgr_quiesce_timeout conmgr_read_timeout conmgr_threads conmgr_use_poll
              conmgr_wait_write_delay conmgr_write_timeout disable_triggers enable_async_reply
              enable_configless max_dbd_msg_action no_quick_restart reboot_from_controller
              reconfig_on_restart rl_bucket_size rl_enable rl_log_freq rl_refill_period
              rl_refill_rate rl_table_size validate_nodeaddr_threads
              """,
              "enable_expedited_requeue enable_stepmgr max_powered_nodes user_resv_delete",
              "cloud_reg_addrs preempt_send_user_signal"),
          words(
              ConfKey.SLURMD_PARAMETERS,
              """
              conmgr_connect_timeout conmgr_max_connections conmgr_quiesce_timeout
              conmgr_read_timeout conmgr_threads conmgr_use_poll conmgr_wait_write_delay
              conmgr_write_timeout contain_spank shutdown_on_reboot
              """,
              "allow_ecores l3cache_as_socket numa_node_as_socket",
              ""),
          words(
              ConfKey.SELECT_TYPE_PARAMETERS,
              "CR_NO_DIST_TOPO_BLOCK",
              "CR_MEMORY ENFORCE_BINDING_GRES ONE_TASK_PER_SHARING_GRES",
              ""),
          words(ConfKey.ACCOUNTING_STORAGE_ENFORCE, "", "nojobs nosteps wckeys", ""),
          words(ConfKey.DEPENDENCY_PARAMETERS, "disable_remote_singleton", "max_depend_depth", ""),
          words(
              ConfKey.PREEMPT_PARAMETERS,
              "suspend_grace_time",
              "reclaim_licenses reorder_count send_user_signal strict_order",
              ""),
          words(
              ConfKey.PROLOG_FLAGS,
              "",
              "Alloc DeferBatch ForceRequeueOnFail NoHold RunInJob Serial",
              ""),
          words(ConfKey.ACCOUNTING_STORE_FLAGS, "job_env job_extra job_script no_stdio", "", ""),
          words(ConfKey.PRIORITY_FLAGS, "", "DEPTH_OBLIVIOUS", "FAIR_TREE"));

  private ParameterWords() {}

  private static Map.Entry<ConfKey, Vocabulary> words(
      ConfKey key, String noEffect, String notModelled, String outdated) {
    StringBuilder modelled = new StringBuilder();
    for (ConfWord word : ConfWord.values()) {
      if (word.key() == key) {
        modelled.append(word.spelling()).append(' ');
      }
    }
    return Map.entry(key, new Vocabulary(modelled.toString(), noEffect, notModelled, outdated));
  }

  static Vocabulary of(ConfKey key) {
    return requireNonNull(BY_KEY.get(key));
  }

  /** Tells the user of each word that does less than they expect. Slurm itself says nothing. */
  static void review(ConfKey key, Setting setting, Reading reading) {
    Vocabulary vocabulary = BY_KEY.get(key);
    if (vocabulary == null) {
      return;
    }
    for (String written : Options.parse(setting.value()).words()) {
      Vocabulary.Word word = vocabulary.find(written).orElse(null);
      if (word == null) {
        String hint = vocabulary.didYouMean(written);
        reading.misread(
            setting.location(),
            "Slurm ignores the unknown word "
                + written
                + " in "
                + setting.key()
                + (hint == null ? "" : "; " + hint));
      } else if (word.keyClass() == KeyClass.NOT_MODELLED) {
        reading.notModelled(setting.location(), setting.withValue(word.spelling()).toString());
      }
    }
  }
}
