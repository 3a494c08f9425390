name: sacct filters by association, flags and cluster, and checks its options
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    AccountingStorageType=accounting_storage/slurmdbd
    NodeName=n1 CPUs=4 RealMemory=8000
    PartitionName=main Nodes=ALL Default=YES
    PartitionName=debug Nodes=ALL
    AccountingStorageEnforce=associations
steps:
  - run: sacctmgr -i add qos high
    exit: 0
  - run: sacctmgr -i add account lab qos=normal,high
    exit: 0
  - run: sacctmgr -i add user user1,user2 account=lab
    exit: 0
  - run: sbatch -q high -n4 --wrap 'sleep 300'
    user: user1
    stdout: Submitted batch job 1
  - run: sbatch -n4 --wrap 'sleep 300'
    user: user2
    stdout: Submitted batch job 2
  - advance: 12s
  - run: sacct -a -P -o jobid,associd,qosraw,qosreq
    stdout: |
      JobID|AssocID|QOSRAW|QOSREQ
      1|4|2|high
      1.batch|4||
      2|5|1|
  - run: sacct -X -nP -o jobid -x 5
    stdout: '2'
  - run: sacct -X -nP -o jobid -F SchedSubmit,SchedMain,SchedBackfill
    stdout: '1'
  - run: sacct -X -nP -o jobid -F StartReceived
    stdout: |
      1
      2
  - run: sacct -F bad
    stdout: ''
    stderr: 'sacct: error: str_2_job_flags: Invalid job flag bad'
    exit: 1
  - run: sacct -X -nP -o jobid -M cluster
    stdout: |
      1
      2
  - run: sacct -X -nP -o jobid -M all
    stdout: |
      1
      2
  - run: sacct -X -P -o jobid -M other
    stdout: JobID
  - run: sacct -X -nP -o jobid -u user1 -u user2
    stdout: |
      1
      2
  - run: sacct -l -o jobid
    stdout: ''
    stderr: 'sacct: fatal: Options -o(--format) and -l(--long) are mutually exclusive. Please remove one and retry.'
    exit: 1
  - run: sacct -q nosuch
    stdout: ''
    stderr: |
      sacct: error: You gave a bad qos 'nosuch'. Valid QOS's are normal,high
      sacct: fatal: problem processing qos list
    exit: 1
  - run: sacct --whole-hetjob=x
    stdout: ''
    stderr: 'sacct: error: Invalid --whole-hetjob value "x". Valid values: [yes|no].'
    exit: 1
  - run: sacct --helpstate
    stdout: |
      PENDING             RUNNING             SUSPENDED           COMPLETED
      CANCELLED           FAILED              TIMEOUT             NODE_FAIL
      PREEMPTED           BOOT_FAIL           DEADLINE            OUT_OF_MEMORY
