name: A failed Prolog holds a batch job until its owner releases it, and cancels the other kinds
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=requeue_delay=5,sched_interval=3
    Prolog=/opt/site/prolog
    AccountingStorageType=accounting_storage/slurmdbd
    NodeName=n[1-4] CPUs=1
    PartitionName=p Nodes=ALL Default=YES
programs:
  Prolog: '[ $SLURMD_NODENAME = n4 ] || exit 1'
steps:
  - run: sbatch --wrap 'sleep 600'
    user: user1
    stdout: Submitted batch job 1
  - await: {node: n1, has: [DRAIN]}
  - run: sbatch --no-requeue --wrap 'sleep 600'
    stdout: Submitted batch job 2
  - await: {node: n2, has: [DRAIN]}
  - run: srun -w n3 hostname
    stderr: |
      srun: error: Task launch for StepId=3.0 failed on node n3: Job prolog failed
      srun: error: Application launch failed: Job prolog failed
      srun: Job step aborted
    exit: 182
  - advance: 8s
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 idle+drain Prolog error
      n2 idle+drain Prolog error
      n3 idle+drain Prolog error
      n4 idle none
  - run: scontrol show job 1
    contains:
      - Priority=0 Nice=0 Account=(null) QOS=normal
      - JobState=PENDING Reason=launch_failed_requeued_held Dependency=(null)
      - Requeue=1 Restarts=1 BatchFlag=2 Reboot=0 ExitCode=0:0
      - NodeList=
  - run: scontrol release 1
    user: user1
  - await: {job: 1, state: RUNNING, nodes: n4}
