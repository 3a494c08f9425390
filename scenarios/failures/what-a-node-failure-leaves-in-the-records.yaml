name: Jobs of each kind on a node that is set DOWN, as the records show them
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=requeue_delay=20,sched_interval=3
    AccountingStorageType=accounting_storage/slurmdbd
    NodeName=n[1-3] CPUs=8
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: sbatch -w n[1-2] --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - run: sbatch -w n[1-2] --no-requeue --wrap 'sleep 600'
    stdout: Submitted batch job 2
  - run: sbatch -w n[1-2] --no-kill --wrap 'sleep 600'
    stdout: Submitted batch job 3
  - run: sbatch -w n[2-3] --no-kill --wrap 'sleep 600'
    stdout: Submitted batch job 4
  - run: sbatch -w n2 --no-kill --no-requeue --wrap 'sleep 600'
    stdout: Submitted batch job 5
  - await: {job: 5, state: RUNNING}
  - run: srun -w n[1-2] sleep 600
    background: true
  - run: salloc -w n2 sleep 600
    background: true
  - advance: 4s
  - run: scontrol update NodeName=n2 State=DOWN Reason=dead
  - advance: 8s
  - run: "squeue -h -t all -S i -O 'JobID: ,State: ,RestartCnt: ,NodeList:'"
    stdout: |
      1 PENDING 1
      2 NODE_FAIL 0 n[1-2]
      3 RUNNING 0 n1
      4 RUNNING 0 n3
      5 NODE_FAIL 0 n2
      6 NODE_FAIL 0 n[1-2]
      7 NODE_FAIL 0 n2
  - run: "squeue -h -t all -S i -O 'JobID: ,State: ,RestartCnt: ,exit_code: ,Reason:'"
    stdout: |
      1 PENDING 1 0:0 BeginTime
      2 NODE_FAIL 0 0:1 NodeDown
      3 RUNNING 0 0:0 None
      4 RUNNING 0 0:0 None
      5 NODE_FAIL 0 0:1 NodeDown
      6 NODE_FAIL 0 0:1 NodeDown
      7 NODE_FAIL 0 0:1 NodeDown
  - run: scontrol show job 1
    contains:
      - Priority=1 Nice=0 Account=root QOS=normal
      - JobState=PENDING Reason=BeginTime Dependency=(null)
      - Requeue=1 Restarts=1 BatchFlag=1 Reboot=0 ExitCode=0:0
      - NodeList=
  - run: scontrol show job 2
    contains:
      - Priority=1 Nice=0 Account=root QOS=normal
      - JobState=NODE_FAIL Reason=NodeDown FailedNode=n2 Dependency=(null)
      - Requeue=0 Restarts=0 BatchFlag=1 Reboot=0 ExitCode=0:1
      - NodeList=n[1-2]
  - run: cat slurm-1.out
    stdout: '[[..]] error: *** JOB 1 ON n1 CANCELLED AT [..] DUE TO NODE FAILURE, SEE SLURMCTLD LOG FOR DETAILS ***'
  - run: cat slurm-2.out
    stdout: '[[..]] error: *** JOB 2 ON n1 CANCELLED AT [..] DUE TO NODE FAILURE, SEE SLURMCTLD LOG FOR DETAILS ***'
  - run: cat slurm-4.out
    stdout: ''
