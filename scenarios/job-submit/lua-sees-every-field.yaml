name: The fields of job_desc, job_rec, a partition and a reservation, where they are not nil
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU_Memory
    DefMemPerCPU=100
    JobSubmitPlugins=lua
    NodeName=n[1-2] CPUs=8 RealMemory=16000
    PartitionName=main Nodes=ALL Default=YES
    PartitionName=other Nodes=n[1-2] Hidden=YES LLN=YES OverSubscribe=FORCE:2 AllowAccounts=a,b Alternate=main MaxCPUsPerNode=4 TRESBillingWeights=CPU=2
  job_submit.lua: |
    local DESC = [[
      account acctg_freq admin_comment argc array_inx assoc_comment assoc_qos batch_features begin_time
      bitflags boards_per_node burst_buffer clusters comment container contiguous core_spec
      cores_per_socket cpu_freq_gov cpu_freq_max cpu_freq_min cpus_per_task cpus_per_tres cron_job
      default_account default_qos delay_boot dependency exc_nodes extra features gres group_id
      het_job_offset immediate licenses mail_type mail_user max_cpus max_nodes mcs_label mem_per_tres
      min_cpus min_mem_per_cpu min_mem_per_node min_nodes name network nice ntasks_per_board
      ntasks_per_core ntasks_per_gpu ntasks_per_node ntasks_per_socket ntasks_per_tres num_tasks
      oversubscribe pack_job_offset partition pn_min_cpus pn_min_memory pn_min_tmp_disk prefer priority
      qos reboot req_context req_nodes req_switch requeue reservation segment_size selinux_context
      shared site_factor sockets_per_board sockets_per_node spank_job_env spank_job_env_size std_err
      std_in std_out thread_spec threads_per_core time_limit time_min tres_bind tres_freq tres_per_job
      tres_per_node tres_per_socket tres_per_task user_id user_name wait4switch wckey]]
    local REC = [[
      account admin_comment array_job_id array_task_cnt array_task_id batch_features batch_host
      best_switch burst_buffer comment container core_spec cpus_per_tres curr_dependency delay_boot
      derived_ec direct_set_prio exit_code extra features gres gres_req gres_used group_id het_job_id
      het_job_id_set het_job_offset job_id job_state licenses max_cpus max_nodes mcs_label mem_per_tres
      min_cpus min_mem_per_cpu min_mem_per_node min_nodes name nice nodes orig_dependency origin_cluster
      pack_job_id pack_job_id_set pack_job_offset partition pn_min_cpus pn_min_memory priority qos
      reboot req_switch resizing restart_cnt resv_name segment_size selinux_context site_factor
      spank_job_env spank_job_env_size std_err std_in std_out thread_spec time_limit time_min total_cpus
      total_nodes tres_alloc_str tres_bind tres_fmt_alloc_str tres_fmt_req_str tres_freq tres_per_job
      tres_per_node tres_per_socket tres_per_task tres_req_str user_id user_name wait4switch
      wait4switch_start wckey]]
    local PART = [[
      allow_accounts allow_alloc_nodes allow_groups allow_qos alternate billing_weights_str
      def_mem_per_cpu def_mem_per_node default_time deny_accounts deny_qos flag_default flags
      max_cpus_per_node max_cpus_per_socket max_mem_per_cpu max_mem_per_node max_nodes max_nodes_orig
      max_oversubscribe max_share max_time min_nodes min_nodes_orig name nodes priority_job_factor
      priority_tier qos state_up total_cpus total_nodes]]
    local RESV = [[
      accounts assoc_list duration features flags flags_set_node full_nodes licenses node_cnt node_list
      partition users]]
    local function show(record, names)
      local words = {}
      for name in names:gmatch("%S+") do
        local value = record[name]
        if type(value) == "number" then value = string.format("%.0f", value) end
        if value ~= nil then table.insert(words, name .. "=" .. tostring(value)) end
        if #words == 6 then slurm.user_msg(table.concat(words, " ")) words = {} end
      end
      slurm.user_msg(table.concat(words, " ") .. ".")
    end

    function slurm_job_submit(job_desc, part_list, submit_uid)
      if job_desc.name == "keep" then return slurm.SUCCESS end
      if job_desc.name == "site" then
        show(part_list.main, PART)
        show(part_list.other, PART)
        show(slurm.reservations.r, RESV)
      else
        show(job_desc, DESC)
        for i = 1, job_desc.argc - 1 do slurm.user_msg(job_desc.argv[i]) end
      end
      return slurm.ERROR
    end

    function slurm_job_modify(job_desc, job_rec, part_list, modify_uid)
      show(job_desc.comment == "rec" and job_rec or job_desc, job_desc.comment == "rec" and REC or DESC)
      return slurm.ERROR
    end
  job.sh: |
    #!/bin/bash
    true
steps:
  - run: sbatch --wrap true
    user: user1
    stderr: |
      sbatch: error: argc=0 begin_time=0 bitflags=503316480 boards_per_node=0 contiguous=0 cores_per_socket=65534
      sbatch: error: cpu_freq_gov=4294967294 cpu_freq_max=4294967294 cpu_freq_min=4294967294 cpus_per_task=65534 cron_job=false delay_boot=4294967294
      sbatch: error: group_id=61001 het_job_offset=4294967294 immediate=0 mail_type=0 max_cpus=4294967294 max_nodes=4294967294
      sbatch: error: min_cpus=1 min_nodes=4294967294 name=wrap nice=4294967294 ntasks_per_board=0 ntasks_per_core=65534
      sbatch: error: ntasks_per_gpu=65534 ntasks_per_node=65534 ntasks_per_socket=65534 ntasks_per_tres=65534 num_tasks=4294967294 oversubscribe=65534
      sbatch: error: pack_job_offset=4294967294 pn_min_cpus=65534 pn_min_memory=18446744073709551616 pn_min_tmp_disk=4294967294 priority=4294967294 reboot=65534
      sbatch: error: req_switch=4294967294 requeue=65534 segment_size=0 shared=65534 site_factor=4294967294 sockets_per_board=0
      sbatch: error: sockets_per_node=65534 spank_job_env_size=0 std_in=/dev/null threads_per_core=65534 time_limit=4294967294 time_min=4294967294
      sbatch: error: user_id=61001 user_name=user1 wait4switch=4294967294.
      sbatch: error: Batch job submission failed: Unspecified error
    exit: 1
  - run: sbatch -N2 --ntasks-per-node=2 --mem=1G --mail-type=END,FAIL --mail-user=x --spread-job --kill-on-invalid-dep=yes --tmp=5 --contiguous --nice=3 -o o -e e -i i --exclusive=user --priority=5 job.sh a b
    user: user1
    stderr: |
      sbatch: error: argc=3 begin_time=0 bitflags=503316737 boards_per_node=0 contiguous=1 cores_per_socket=65534
      sbatch: error: cpu_freq_gov=4294967294 cpu_freq_max=4294967294 cpu_freq_min=4294967294 cpus_per_task=65534 cron_job=false delay_boot=4294967294
      sbatch: error: group_id=61001 het_job_offset=4294967294 immediate=0 mail_type=6 mail_user=x max_cpus=4294967294
      sbatch: error: max_nodes=2 min_cpus=4 min_mem_per_node=1024 min_nodes=2 name=job.sh nice=2147483651
      sbatch: error: ntasks_per_board=0 ntasks_per_core=65534 ntasks_per_gpu=65534 ntasks_per_node=2 ntasks_per_socket=65534 ntasks_per_tres=65534
      sbatch: error: num_tasks=4294967294 oversubscribe=2 pack_job_offset=4294967294 pn_min_cpus=65534 pn_min_memory=1024 pn_min_tmp_disk=5
      sbatch: error: priority=4294967294 reboot=65534 req_switch=4294967294 requeue=65534 segment_size=0 shared=2
      sbatch: error: site_factor=4294967294 sockets_per_board=0 sockets_per_node=65534 spank_job_env_size=0 std_err=[..]/e std_in=[..]/i
      sbatch: error: std_out=[..]/o threads_per_core=65534 time_limit=4294967294 time_min=4294967294 user_id=61001 user_name=user1
      sbatch: error: wait4switch=4294967294.
      sbatch: error: a
      sbatch: error: b
      sbatch: error: Batch job submission failed: Unspecified error
    exit: 1
  - run: srun -n2 -c2 echo a
    user: user1
    stderr: |
      srun: error: argc=2 begin_time=0 bitflags=503365632 boards_per_node=0 contiguous=0 cores_per_socket=65534
      srun: error: cpu_freq_gov=4294967294 cpu_freq_max=4294967294 cpu_freq_min=4294967294 cpus_per_task=2 cron_job=false delay_boot=4294967294
      srun: error: group_id=61001 het_job_offset=4294967294 immediate=0 mail_type=0 max_cpus=4294967294 max_nodes=4294967294
      srun: error: min_cpus=4 min_nodes=4294967294 name=echo nice=4294967294 ntasks_per_board=0 ntasks_per_core=65534
      srun: error: ntasks_per_gpu=65534 ntasks_per_node=65534 ntasks_per_socket=65534 ntasks_per_tres=65534 num_tasks=2 oversubscribe=65534
      srun: error: pack_job_offset=4294967294 pn_min_cpus=2 pn_min_memory=18446744073709551616 pn_min_tmp_disk=4294967294 priority=4294967294 reboot=65534
      srun: error: req_switch=4294967294 requeue=65534 segment_size=0 shared=65534 site_factor=4294967294 sockets_per_board=0
      srun: error: sockets_per_node=65534 spank_job_env_size=0 threads_per_core=65534 time_limit=4294967294 time_min=4294967294 tres_per_task=cpu=2
      srun: error: user_id=61001 user_name=user1 wait4switch=4294967294.
      srun: error: a
      srun: error: Unable to allocate resources: Unspecified error
    exit: 1
  - run: salloc true
    user: user1
    stderr: |
      salloc: error: argc=1 begin_time=0 bitflags=503316480 boards_per_node=0 contiguous=0 cores_per_socket=65534
      salloc: error: cpu_freq_gov=4294967294 cpu_freq_max=4294967294 cpu_freq_min=4294967294 cpus_per_task=65534 cron_job=false delay_boot=4294967294
      salloc: error: group_id=61001 het_job_offset=4294967294 immediate=0 mail_type=0 max_cpus=4294967294 max_nodes=4294967294
      salloc: error: min_cpus=1 min_nodes=4294967294 name=interactive nice=4294967294 ntasks_per_board=0 ntasks_per_core=65534
      salloc: error: ntasks_per_gpu=65534 ntasks_per_node=65534 ntasks_per_socket=65534 ntasks_per_tres=65534 num_tasks=4294967294 oversubscribe=65534
      salloc: error: pack_job_offset=4294967294 pn_min_cpus=65534 pn_min_memory=18446744073709551616 pn_min_tmp_disk=4294967294 priority=4294967294 reboot=65534
      salloc: error: req_switch=4294967294 requeue=65534 segment_size=0 shared=65534 site_factor=4294967294 sockets_per_board=0
      salloc: error: sockets_per_node=65534 spank_job_env_size=0 threads_per_core=65534 time_limit=4294967294 time_min=4294967294 user_id=61001
      salloc: error: user_name=user1 wait4switch=4294967294.
      salloc: error: Job submit/allocate failed: Unspecified error
    exit: 1
  - run: sbatch -J keep -t 5 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 1
  - run: sbatch -J keep -H -a 1-3 -N2 --mem=1G -d afterok:1 --wrap true
    user: user1
    stdout: Submitted batch job 2
  - await: squeue -h -j 1 -o %T
    stdout: RUNNING
    within: 30s
  - run: scontrol update JobId=1 Comment=rec
    user: user1
    stderr: |
      scontrol: error: array_job_id=0 array_task_id=4294967294 batch_host=n1 best_switch=1 delay_boot=0 derived_ec=0
      scontrol: error: direct_set_prio=0 exit_code=0 gres_req=cpu=1,mem=100M,node=1,billing=1 group_id=61001 het_job_id=0 het_job_offset=0
      scontrol: error: job_id=1 job_state=1 max_cpus=4294967294 max_nodes=0 min_cpus=1 min_mem_per_cpu=100
      scontrol: error: min_nodes=1 name=keep nice=2147483648 nodes=n1 pack_job_id=0 pack_job_offset=0
      scontrol: error: partition=main pn_min_cpus=1 pn_min_memory=9223372036854775808 priority=1 reboot=0 req_switch=0
      scontrol: error: resizing=0 restart_cnt=0 segment_size=0 site_factor=0 spank_job_env_size=0 std_in=/dev/null
      scontrol: error: std_out=slurm-%j.out time_limit=5 time_min=0 total_cpus=1 total_nodes=1 tres_alloc_str=1=1,2=100,3=18446744073709551614,4=1,5=1
      scontrol: error: tres_fmt_alloc_str=cpu=1,mem=100M,node=1,billing=1 tres_fmt_req_str=cpu=1,mem=100M,node=1,billing=1 tres_req_str=1=1,2=100,4=1,5=1 user_id=61001 wait4switch=0 wait4switch_start=0
      scontrol: error: .
      Unspecified error for job 1
    exit: 1
  - run: scontrol update JobId=2 Comment=rec
    user: user1
    stderr: |
      2_[1-3]: Unspecified error (array_job_id=2 array_task_cnt=3 array_task_id=4294967294 best_switch=1 curr_dependency=afterok:1(unfulfilled) delay_boot=0
      derived_ec=0 direct_set_prio=0 exit_code=0 gres_req=cpu=2,mem=2G,node=2,billing=2 group_id=61001 het_job_id=0
      het_job_offset=0 job_id=2 job_state=0 max_cpus=4294967294 max_nodes=2 min_cpus=2
      min_mem_per_node=1024 min_nodes=2 name=keep nice=2147483648 orig_dependency=afterok:1(unfulfilled) pack_job_id=0
      pack_job_offset=0 partition=main pn_min_cpus=1 pn_min_memory=1024 priority=0 reboot=0
      req_switch=0 resizing=0 restart_cnt=0 segment_size=0 site_factor=0 spank_job_env_size=0
      std_in=/dev/null std_out=slurm-%A_%a.out time_limit=4294967294 time_min=0 total_cpus=0 total_nodes=0
      tres_fmt_req_str=cpu=2,mem=2G,node=2,billing=2 tres_req_str=1=2,2=2048,4=2,5=2 user_id=61001 wait4switch=0 wait4switch_start=0.)
    exit: 1
  - run: scontrol update JobId=1 NumNodes=1 NumTasks=2 MinMemoryNode=10 Nice=3 Partition=other
    user: user1
    stderr: |
      scontrol: error: argc=0 begin_time=0 bitflags=436207616 boards_per_node=0 contiguous=65534 cores_per_socket=65534
      scontrol: error: cpu_freq_gov=4294967294 cpu_freq_max=4294967294 cpu_freq_min=4294967294 cpus_per_task=65534 cron_job=false delay_boot=4294967294
      scontrol: error: group_id=99 het_job_offset=0 immediate=0 mail_type=65534 max_cpus=4294967294 max_nodes=1
      scontrol: error: min_cpus=4294967294 min_mem_per_node=10 min_nodes=1 nice=2147483651 ntasks_per_board=0 ntasks_per_core=65534
      scontrol: error: ntasks_per_gpu=65534 ntasks_per_node=65534 ntasks_per_socket=65534 ntasks_per_tres=65534 num_tasks=2 oversubscribe=65534
      scontrol: error: pack_job_offset=0 partition=other pn_min_cpus=65534 pn_min_memory=10 pn_min_tmp_disk=4294967294 priority=4294967294
      scontrol: error: reboot=65534 req_switch=4294967294 requeue=65534 segment_size=0 shared=65534 site_factor=4294967294
      scontrol: error: sockets_per_board=0 sockets_per_node=65534 spank_job_env_size=0 threads_per_core=65534 time_limit=4294967294 time_min=4294967294
      scontrol: error: user_id=61001 user_name=user1 wait4switch=4294967294.
      Unspecified error for job 1
    exit: 1
  - run: scontrol release 1
    user: user1
    stderr: |
      scontrol: error: argc=0 begin_time=0 bitflags=503316480 boards_per_node=0 contiguous=65534 cores_per_socket=65534
      scontrol: error: cpu_freq_gov=4294967294 cpu_freq_max=4294967294 cpu_freq_min=4294967294 cpus_per_task=65534 cron_job=false delay_boot=4294967294
      scontrol: error: group_id=99 het_job_offset=0 immediate=0 mail_type=65534 max_cpus=4294967294 max_nodes=4294967294
      scontrol: error: min_cpus=4294967294 min_nodes=4294967294 nice=4294967294 ntasks_per_board=0 ntasks_per_core=65534 ntasks_per_gpu=65534
      scontrol: error: ntasks_per_node=65534 ntasks_per_socket=65534 ntasks_per_tres=65534 num_tasks=4294967294 oversubscribe=65534 pack_job_offset=0
      scontrol: error: pn_min_cpus=65534 pn_min_memory=18446744073709551616 pn_min_tmp_disk=4294967294 priority=4294967295 reboot=65534 req_switch=4294967294
      scontrol: error: requeue=65534 segment_size=0 shared=65534 site_factor=4294967294 sockets_per_board=0 sockets_per_node=65534
      scontrol: error: spank_job_env_size=0 threads_per_core=65534 time_limit=4294967294 time_min=4294967294 user_id=61001 user_name=user1
      scontrol: error: wait4switch=4294967294.
      Unspecified error for job 1
    exit: 1
  - run: scontrol hold 1
    stderr: |
      scontrol: error: argc=0 begin_time=0 bitflags=503316480 boards_per_node=0 contiguous=65534 cores_per_socket=65534
      scontrol: error: cpu_freq_gov=4294967294 cpu_freq_max=4294967294 cpu_freq_min=4294967294 cpus_per_task=65534 cron_job=false delay_boot=4294967294
      scontrol: error: group_id=99 het_job_offset=0 immediate=0 mail_type=65534 max_cpus=4294967294 max_nodes=4294967294
      scontrol: error: min_cpus=4294967294 min_nodes=4294967294 nice=4294967294 ntasks_per_board=0 ntasks_per_core=65534 ntasks_per_gpu=65534
      scontrol: error: ntasks_per_node=65534 ntasks_per_socket=65534 ntasks_per_tres=65534 num_tasks=4294967294 oversubscribe=65534 pack_job_offset=0
      scontrol: error: pn_min_cpus=65534 pn_min_memory=18446744073709551616 pn_min_tmp_disk=4294967294 priority=0 reboot=65534 req_switch=4294967294
      scontrol: error: requeue=65534 segment_size=0 shared=65534 site_factor=4294967294 sockets_per_board=0 sockets_per_node=65534
      scontrol: error: spank_job_env_size=0 threads_per_core=65534 time_limit=4294967294 time_min=4294967294 user_id=61001 user_name=user1
      scontrol: error: wait4switch=4294967294.
      Unspecified error for job 1
    exit: 1
  - run: scontrol create reservation ReservationName=r StartTime=now+1day Duration=60 Users=user1,user2 Nodes=n2 Flags=MAINT,IGNORE_JOBS,DAILY
    stdout: 'Reservation created: r'
  - run: sbatch -J site --wrap true
    user: user1
    stderr: |
      sbatch: error: def_mem_per_node=0 default_time=4294967294 flag_default=1 flags=1 max_cpus_per_node=4294967295 max_cpus_per_socket=4294967295
      sbatch: error: max_mem_per_node=0 max_nodes=4294967295 max_nodes_orig=4294967295 max_oversubscribe=1 max_share=1 max_time=4294967295
      sbatch: error: min_nodes=0 min_nodes_orig=0 name=main nodes=n[1-2] priority_job_factor=1 priority_tier=1
      sbatch: error: state_up=3 total_cpus=16 total_nodes=2.
      sbatch: error: allow_accounts=a,b alternate=main billing_weights_str=CPU=2 def_mem_per_node=0 default_time=4294967294 flag_default=0
      sbatch: error: flags=34 max_cpus_per_node=4 max_cpus_per_socket=4294967295 max_mem_per_node=0 max_nodes=4294967295 max_nodes_orig=4294967295
      sbatch: error: max_oversubscribe=32770 max_share=32770 max_time=4294967295 min_nodes=0 min_nodes_orig=0 name=other
      sbatch: error: nodes=n[1-2] priority_job_factor=1 priority_tier=1 state_up=3 total_cpus=16 total_nodes=2
      sbatch: error: .
      sbatch: error: duration=60 flags=32837 flags_set_node=false full_nodes=true node_cnt=1 node_list=n2
      sbatch: error: users=user1,user2.
      sbatch: error: Batch job submission failed: Unspecified error
    exit: 1
