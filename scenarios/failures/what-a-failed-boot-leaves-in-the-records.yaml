name: Jobs whose node misses ResumeTimeout, as the records show them
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SlurmctldParameters=power_save_interval=2
    ResumeFailProgram=/opt/cloud/fail
    SuspendTime=600
    ResumeTimeout=15
    SchedulerParameters=requeue_delay=100
    AccountingStorageType=accounting_storage/slurmdbd
    NodeName=n[1-3] CPUs=8 State=CLOUD
    PartitionName=p Nodes=ALL Default=YES
nodes:
  n[1-2]: {boot: never}
  n3: {boot: 3s}
steps:
  - run: sbatch -w n[1-3] --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - run: sbatch -w n[1-2] --no-requeue --wrap 'sleep 600'
    stdout: Submitted batch job 2
  - run: sbatch -w n[2-3] --no-kill --wrap 'sleep 600'
    stdout: Submitted batch job 3
  - await: {job: 3, state: CONFIGURING}
  - run: salloc -w n2 sleep 600
    stderr: |
      salloc: Granted job allocation 4
      salloc: Waiting for resource configuration
      salloc: error: Node failure on n2
      salloc: Job allocation 4 has been revoked.
      salloc: error: Job allocation 4 has been revoked
    exit: 1
  - advance: 8s
  - run: "squeue -h -t all -S i -O 'JobID: ,State: ,RestartCnt: ,NodeList:'"
    stdout: |
      1 PENDING 1
      2 NODE_FAIL 0 n[1-2]
      3 PENDING 1
      4 NODE_FAIL 0 n2
  - run: "squeue -h -t all -S i -O 'JobID: ,State: ,RestartCnt: ,exit_code: ,Reason:'"
    stdout: |
      1 PENDING 1 0:0 BeginTime
      2 NODE_FAIL 0 0:1 NodeDown
      3 PENDING 1 0:0 BeginTime
      4 NODE_FAIL 0 0:1 NodeDown
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 down+cloud+powered_down ResumeTimeout reached
      n2 down+cloud+powered_down ResumeTimeout reached
      n3 idle+cloud none
  - run: sacct -D -n -P -o JobID,State,ExitCode,DerivedExitCode,NodeList,FailedNode
    stdout: |
      1|NODE_FAIL|1:0|0:0|n[1-3]|n1
      2|NODE_FAIL|1:0|0:0|n[1-2]|n1
      3|NODE_FAIL|1:0|0:0|n[2-3]|n2
      4|NODE_FAIL|1:0|0:0|n2|n2
  - run: scontrol show job 1
    contains:
      - Priority=1 Nice=0 Account=root QOS=normal
      - JobState=PENDING Reason=BeginTime Dependency=(null)
      - Requeue=1 Restarts=1 BatchFlag=1 Reboot=0 ExitCode=0:0
      - NodeList=
  - run: scontrol show job 2
    contains:
      - Priority=1 Nice=0 Account=root QOS=normal
      - JobState=NODE_FAIL Reason=NodeDown FailedNode=n1 Dependency=(null)
      - Requeue=0 Restarts=0 BatchFlag=1 Reboot=0 ExitCode=0:1
      - NodeList=n[1-2]
