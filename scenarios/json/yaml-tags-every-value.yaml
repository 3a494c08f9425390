name: --yaml tags every value, escapes what is not ASCII, and folds long text unless it is compact
description: The same records as those of --json.
slurm: '26.05'
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    NodeName=n1 CPUs=2
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: squeue --json=bad
    stdout: ''
    stderr: |
      squeue: error: load_plugins: unable to find plugin: data_parser/bad
      squeue: error: data_parser_g_new: failure loading plugins: Plugin has invalid format or unable to be loaded
      squeue: error: application/json output not supported by data_parser/v0.0.45
    exit: 1
  - run: SLURM_JSON=junk squeue --json
    stderr: 'squeue: fatal: Unable to parse serializer "junk" flags: Invalid argument'
    exit: 1
  - run: "sbatch -J 'é \"a/b\" \\ x: #' --comment=123 --wrap 'srun -n1 sleep 100'"
    stdout: Submitted batch job 1
  - run: sbatch -H -a 1-3 -J true --comment=null --wrap 'sleep 1'
    stdout: Submitted batch job 2
  - advance: 4s
  - run: SLURM_YAML=compact squeue -j 1 --yaml
    stdout: |
      %YAML 1.1
      --- !!map
      !!str jobs: !!seq
      - !!map
        !!str account: !!str
        !!str accrue_time: !!map
          !!str set: !!bool true
          !!str infinite: !!bool false
          !!str number: !!int [..]
        !!str admin_comment: !!str
        !!str allocating_node: !!str localhost
        !!str array_job_id: !!map
          !!str set: !!bool true
          !!str infinite: !!bool false
          !!str number: !!int 0
        !!str array_task_id: !!map
          !!str set: !!bool false
          !!str infinite: !!bool false
          !!str number: !!int 0
        !!str array_max_tasks: !!map
          !!str set: !!bool true
          !!str infinite: !!bool false
          !!str number: !!int 0
        !!str array_task_string: !!str
        !!str association_id: !!int 0
        !!str batch_features: !!str
        !!str batch_flag: !!bool true
        !!str batch_host: !!str n1
        !!str flags: !!seq
        - !!str JOB_WAS_RUNNING
        - !!str USING_DEFAULT_ACCOUNT
        - !!str USING_DEFAULT_PARTITION
        - !!str USING_DEFAULT_QOS
        - !!str USING_DEFAULT_WCKEY
        - !!str PARTITION_ASSIGNED
        !!str burst_buffer: !!str
        !!str burst_buffer_state: !!str
        !!str cluster: !!str cluster
        !!str cluster_features: !!str
        !!str command: !!str
        !!str comment: !!str 123
        !!str container: !!str
        !!str container_id: !!str
        !!str container_type: !!str
        !!str contiguous: !!bool false
        !!str core_spec: !!int 0
        !!str thread_spec: !!int 32766
        !!str cores_per_socket: !!map
          !!str set: !!bool false
          !!str infinite: !!bool false
          !!str number: !!int 0
        !!str billable_tres: !!map
          !!str set: !!bool true
          !!str infinite: !!bool false
          !!str number: !!float 1.000000
        !!str cpus_per_task: !!map
          !!str set: !!bool true
          !!str infinite: !!bool false
          !!str number: !!int 1
        !!str cpu_frequency_minimum: !!map
          !!str set: !!bool false
          !!str infinite: !!bool false
          !!str number: !!int 0
        !!str cpu_frequency_maximum: !!map
          !!str set: !!bool false
          !!str infinite: !!bool false
          !!str number: !!int 0
        !!str cpu_frequency_governor: !!map
          !!str set: !!bool false
          !!str infinite: !!bool false
          !!str number: !!int 0
        !!str cpus_per_tres: !!str
        !!str cron: !!str
        !!str deadline: !!map
          !!str set: !!bool true
          !!str infinite: !!bool false
          !!str number: !!int 0
        !!str delay_boot: !!map
          !!str set: !!bool true
          !!str infinite: !!bool false
          !!str number: !!int 0
        !!str dependency: !!str
        !!str derived_exit_code: !!map
          !!str status: !!seq
          - !!str SUCCESS
          !!str return_code: !!map
            !!str set: !!bool true
            !!str infinite: !!bool false
            !!str number: !!int 0
          !!str signal: !!map
            !!str id: !!map
              !!str set: !!bool false
              !!str infinite: !!bool false
              !!str number: !!int 0
            !!str name: !!str
        !!str eligible_time: !!map
          !!str set: !!bool true
          !!str infinite: !!bool false
          !!str number: !!int [..]
        !!str end_time: !!map
          !!str set: !!bool true
          !!str infinite: !!bool false
          !!str number: !!int [..]
        !!str excluded_nodes: !!str
        !!str exit_code: !!map
          !!str status: !!seq
          - !!str SUCCESS
          !!str return_code: !!map
            !!str set: !!bool true
            !!str infinite: !!bool false
            !!str number: !!int 0
          !!str signal: !!map
            !!str id: !!map
              !!str set: !!bool false
              !!str infinite: !!bool false
              !!str number: !!int 0
            !!str name: !!str
        !!str extra: !!str
        !!str failed_node: !!str
        !!str features: !!str
        !!str federation_origin: !!str
        !!str federation_siblings_active: !!str
        !!str federation_siblings_viable: !!str
        !!str gres_detail: !!seq []
        !!str group_id: !!int 0
        !!str group_name: !!str root
        !!str het_job_id: !!map
          !!str set: !!bool true
          !!str infinite: !!bool false
          !!str number: !!int 0
        !!str het_job_id_set: !!str
        !!str het_job_offset: !!map
          !!str set: !!bool true
          !!str infinite: !!bool false
          !!str number: !!int 0
        !!str job_id: !!int 1
        !!str job_resources: !!map
          !!str select_type: !!seq
          - !!str CR_CORE_MEMORY
          !!str nodes: !!map
            !!str count: !!int 1
            !!str select_type: !!seq
            - !!str ONE_ROW
            !!str list: !!str n1
            !!str whole: !!bool false
            !!str allocation: !!seq
            - !!map
              !!str index: !!int 0
              !!str name: !!str n1
              !!str cpus: !!map
                !!str count: !!int 1
                !!str used: !!int 1
              !!str memory: !!map
                !!str used: !!int 0
                !!str allocated: !!int 1
              !!str sockets: !!seq
              - !!map
                !!str index: !!int 0
                !!str cores: !!seq
                - !!map
                  !!str index: !!int 0
                  !!str status: !!seq
                  - !!str ALLOCATED
              - !!map
                !!str index: !!int 1
                !!str cores: !!seq
                - !!map
                  !!str index: !!int 0
                  !!str status: !!seq
                  - !!str UNALLOCATED
          !!str cpus: !!int 1
          !!str threads_per_core: !!map
            !!str set: !!bool false
            !!str infinite: !!bool false
            !!str number: !!int 0
        !!str job_size_str: !!seq []
        !!str job_state: !!seq
        - !!str RUNNING
        !!str last_sched_evaluation: !!map
          !!str set: !!bool true
          !!str infinite: !!bool false
          !!str number: !!int [..]
        !!str licenses: !!str
        !!str licenses_allocated: !!str
        !!str mail_type: !!seq []
        !!str mail_user: !!str root
        !!str max_cpus: !!map
          !!str set: !!bool true
          !!str infinite: !!bool false
          !!str number: !!int 0
        !!str max_nodes: !!map
          !!str set: !!bool true
          !!str infinite: !!bool false
          !!str number: !!int 0
        !!str mcs_label: !!str
        !!str memory_per_tres: !!str
        !!str memory_update_delay: !!int 0
        !!str memory_update_margin: !!int 0
        !!str name: !!str "\xE9 \"a/b\" \\ x: #"
        !!str network: !!str
        !!str nodes: !!str n1
        !!str nice: !!int 0
        !!str tasks_per_core: !!map
          !!str set: !!bool false
          !!str infinite: !!bool true
          !!str number: !!int 0
        !!str tasks_per_tres: !!map
          !!str set: !!bool true
          !!str infinite: !!bool false
          !!str number: !!int 0
        !!str tasks_per_node: !!map
          !!str set: !!bool true
          !!str infinite: !!bool false
          !!str number: !!int 0
        !!str tasks_per_socket: !!map
          !!str set: !!bool false
          !!str infinite: !!bool true
          !!str number: !!int 0
        !!str tasks_per_board: !!map
          !!str set: !!bool true
          !!str infinite: !!bool false
          !!str number: !!int 0
        !!str cpus: !!map
          !!str set: !!bool true
          !!str infinite: !!bool false
          !!str number: !!int 1
        !!str node_count: !!map
          !!str set: !!bool true
          !!str infinite: !!bool false
          !!str number: !!int 1
        !!str tasks: !!map
          !!str set: !!bool true
          !!str infinite: !!bool false
          !!str number: !!int 1
        !!str partition: !!str p
        !!str prefer: !!str
        !!str memory_per_cpu: !!map
          !!str set: !!bool false
          !!str infinite: !!bool false
          !!str number: !!int 0
        !!str memory_per_node: !!map
          !!str set: !!bool true
          !!str infinite: !!bool false
          !!str number: !!int 0
        !!str minimum_cpus_per_node: !!map
          !!str set: !!bool true
          !!str infinite: !!bool false
          !!str number: !!int 1
        !!str minimum_tmp_disk_per_node: !!map
          !!str set: !!bool true
          !!str infinite: !!bool false
          !!str number: !!int 0
        !!str preempt_time: !!map
          !!str set: !!bool true
          !!str infinite: !!bool false
          !!str number: !!int 0
        !!str preemptable_time: !!map
          !!str set: !!bool true
          !!str infinite: !!bool false
          !!str number: !!int 0
        !!str pre_sus_time: !!map
          !!str set: !!bool true
          !!str infinite: !!bool false
          !!str number: !!int 0
        !!str hold: !!bool false
        !!str priority: !!map
          !!str set: !!bool true
          !!str infinite: !!bool false
          !!str number: !!int 1
        !!str priority_by_partition: !!seq []
        !!str profile: !!seq
        - !!str NOT_SET
        !!str qos: !!str
        !!str reboot: !!bool false
        !!str required_nodes: !!str
        !!str required_switches: !!int 0
        !!str requeue: !!bool true
        !!str resize_time: !!map
          !!str set: !!bool true
          !!str infinite: !!bool false
          !!str number: !!int 0
        !!str restart_cnt: !!int 0
        !!str resv_name: !!str
        !!str scheduled_nodes: !!str
        !!str segment_size: !!int 0
        !!str selinux_context: !!str
        !!str shared: !!seq []
        !!str step_id: !!map
          !!str sluid: !!str [..]
          !!str job_id: !!map
            !!str set: !!bool true
            !!str infinite: !!bool false
            !!str number: !!int 1
          !!str step_het_component: !!map
            !!str set: !!bool false
            !!str infinite: !!bool false
            !!str number: !!int 0
          !!str step_id: !!str entire
        !!str sockets_per_board: !!int 0
        !!str sockets_per_node: !!map
          !!str set: !!bool false
          !!str infinite: !!bool false
          !!str number: !!int 0
        !!str start_time: !!map
          !!str set: !!bool true
          !!str infinite: !!bool false
          !!str number: !!int [..]
        !!str state_description: !!str
        !!str state_reason: !!str None
        !!str standard_input: !!str /dev/null
        !!str standard_output: !!str slurm-%j.out
        !!str standard_error: !!str
        !!str stdin_expanded: !!str /dev/null
        !!str stdout_expanded: !!str [..]/slurm-1.out
        !!str stderr_expanded: !!str
        !!str submit_time: !!map
          !!str set: !!bool true
          !!str infinite: !!bool false
          !!str number: !!int [..]
        !!str submit_line: !!str "sbatch -J \xE9 \"a/b\" \\ x: # --comment=123 --wrap srun -n1 sleep 100"
        !!str suspend_time: !!map
          !!str set: !!bool true
          !!str infinite: !!bool false
          !!str number: !!int 0
        !!str system_comment: !!str
        !!str time_limit: !!map
          !!str set: !!bool false
          !!str infinite: !!bool true
          !!str number: !!int 0
        !!str time_minimum: !!map
          !!str set: !!bool true
          !!str infinite: !!bool false
          !!str number: !!int 0
        !!str threads_per_core: !!map
          !!str set: !!bool false
          !!str infinite: !!bool false
          !!str number: !!int 0
        !!str tres_bind: !!str
        !!str tres_freq: !!str
        !!str tres_per_job: !!str
        !!str tres_per_node: !!str
        !!str tres_per_socket: !!str
        !!str tres_per_task: !!str
        !!str tres_req_str: !!str cpu=1,mem=1M,node=1,billing=1
        !!str tres_alloc_str: !!str cpu=1,mem=1M,node=1,billing=1
        !!str user_id: !!int 0
        !!str user_name: !!str root
        !!str maximum_switch_wait_time: !!int 0
        !!str wckey: !!str
        !!str current_working_directory: !!str [..]
      !!str last_backfill: !!map
        !!str set: !!bool true
        !!str infinite: !!bool false
        !!str number: !!int 0
      !!str last_update: !!map
        !!str set: !!bool true
        !!str infinite: !!bool false
        !!str number: !!int [..]
      !!str meta: !!map
        !!str plugin: !!map
          !!str type: !!str
          !!str name: !!str
          !!str data_parser: !!str data_parser/v0.0.45
          !!str accounting_storage: !!str
        !!str client: !!map
          !!str source: !!str
          !!str user: !!str root
          !!str group: !!str root
        !!str command: !!seq
        - !!str squeue
        - !!str -j
        - !!str --yaml
        - !!str 1
        !!str slurm: !!map
          !!str version: !!map
            !!str major: !!str 26
            !!str micro: !!str 3
            !!str minor: !!str 05
          !!str release: !!str 26.05.3
          !!str cluster: !!str cluster
      !!str errors: !!seq []
      !!str warnings: !!seq []
      ...
  - run: scontrol show step 1.0 --yaml
    stdout: |
      %YAML 1.1
      --- !!map
      !!str steps: !!seq
      - !!map
        !!str array: !!map
          !!str job_id: !!int 0
          !!str task_id: !!int 4294967294
        !!str cluster: !!str cluster
        !!str container: !!str
        !!str container_id: !!str
        !!str container_type: !!str
        !!str cpu: !!map
          !!str frequency: !!map
            !!str min: !!map
              !!str set: !!bool false
              !!str infinite: !!bool false
              !!str number: !!int 0
            !!str max: !!map
              !!str set: !!bool false
              !!str infinite: !!bool false
              !!str number: !!int 0
            !!str governor: !!map
              !!str set: !!bool false
              !!str infinite: !!bool false
              !!str number: !!int 0
        !!str tres: !!map
          !!str per: !!map
            !!str cpu: !!str
            !!str memory: !!str
            !!str step: !!str
            !!str node: !!str
            !!str socket: !!str
            !!str task: !!str
          !!str allocation: !!str cpu=1,mem=1M,node=1
          !!str binding: !!str
          !!str frequency: !!str
        !!str name: !!str sleep
        !!str network: !!str
        !!str nodes: !!str n1
        !!str number_cpus: !!int 1
        !!str number_tasks: !!int 1
        !!str partition: !!str p
        !!str reserved_ports: !!str
        !!str time: !!map
          !!str running: !!map
            !!str set: !!bool true
            !!str infinite: !!bool false
            !!str number: !!int [..]
          !!str start: !!map
            !!str set: !!bool true
            !!str infinite: !!bool false
            !!str number: !!int [..]
          !!str limit: !!map
            !!str set: !!bool false
            !!str infinite: !!bool true
            !!str number: !!int 0
        !!str srun: !!map
          !!str host: !!str n1
          !!str pid: !!int [..]
        !!str state: !!seq
        - !!str RUNNING
        !!str sluid: !!str [..]
        !!str id: !!str 1.0
        !!str stderr: !!str
        !!str stdin: !!str
        !!str stdout: !!str
        !!str stdin_expanded: !!str
        !!str stdout_expanded: !!str
        !!str stderr_expanded: !!str
        !!str submit_line: !!str srun -n1 sleep 100
        !!str task: !!map
          !!str distribution: !!str Cyclic
        !!str user: !!str root
      !!str last_update: !!map
        !!str set: !!bool true
        !!str infinite: !!bool false
        !!str number: !!int [..]
      !!str meta: !!map
        !!str plugin: !!map
          !!str type: !!str
          !!str name: !!str
          !!str data_parser: !!str data_parser/v0.0.45
          !!str accounting_storage: !!str
        !!str client: !!map
          !!str source: !!str
          !!str user: !!str root
          !!str group: !!str root
        !!str command: !!seq
        - !!str scontrol
        - !!str show
        - !!str step
        - !!str 1.0
        - !!str --yaml
        !!str slurm: !!map
          !!str version: !!map
            !!str major: !!str 26
            !!str micro: !!str 3
            !!str minor: !!str 05
          !!str release: !!str 26.05.3
          !!str cluster: !!str cluster
      !!str errors: !!seq []
      !!str warnings: !!seq
      - !!map
        !!str description: !!str 'Slurm accounting storage is disabled. Could not query
          the following: [TRES].'
        !!str source: !!str
      - !!map
        !!str description: !!str Dumping (0xfffffffe) as place holder for null
        !!str source: !!str
      ...
  - run: squeue --only-job-state --json
    stdout: |
      {
        "jobs": [
          {
            "job_id": "1",
            "state": [
              "RUNNING"
            ]
          },
          {
            "job_id": "2_1",
            "state": [
              "PENDING"
            ]
          },
          {
            "job_id": "2_2",
            "state": [
              "PENDING"
            ]
          },
          {
            "job_id": "2_3",
            "state": [
              "PENDING"
            ]
          }
        ],
        "meta": {
          "plugin": {
            "type": "",
            "name": "",
            "data_parser": "data_parser\/v0.0.45",
            "accounting_storage": ""
          },
          "client": {
            "source": "",
            "user": "root",
            "group": "root"
          },
          "command": [
            "squeue",
            "--only-job-state",
            "--json"
          ],
          "slurm": {
            "version": {
              "major": "26",
              "micro": "3",
              "minor": "05"
            },
            "release": "26.05.3",
            "cluster": "cluster"
          }
        },
        "errors": [
        ],
        "warnings": [
        ]
      }
