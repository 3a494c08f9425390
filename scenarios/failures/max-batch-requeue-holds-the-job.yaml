name: With nohold_on_prolog_fail a job tries node after node, until MaxBatchRequeue holds it
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=requeue_delay=2,sched_interval=3,nohold_on_prolog_fail
    MaxBatchRequeue=2
    Prolog=/opt/site/prolog
    NodeName=n[1-5] CPUs=1
    PartitionName=p Nodes=ALL Default=YES
programs:
  Prolog: exit 1
steps:
  - run: sbatch --wrap 'sleep 600'
    user: user1
    stdout: Submitted batch job 1
  - await: {job: 1, state: REQUEUE_HOLD}
  - advance: 8s
  - run: "squeue -h -t all -S i -O 'JobID: ,State: ,RestartCnt: ,exit_code: ,Reason:'"
    stdout: 1 REQUEUE_HOLD 2 0:0 launch failure limit exceeded requeued held
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 idle+drain Prolog error
      n2 idle+drain Prolog error
      n3 idle none
      n4 idle none
      n5 idle none
  - run: squeue -h -o '%t %Q %r'
    stdout: RH 0 launch failure limit exceeded requeued held
  - run: scontrol release 1
    user: user1
    stderr: |
      Access/permission denied for job 1
      slurm_suspend error:Access/permission denied
    exit: 1
  - advance: 25s
  - run: "squeue -h -t all -S i -O 'JobID: ,State: ,RestartCnt: ,exit_code: ,Reason:'"
    stdout: 1 REQUEUE_HOLD 2 0:0 launch failure limit exceeded requeued held
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 idle+drain Prolog error
      n2 idle+drain Prolog error
      n3 idle none
      n4 idle none
      n5 idle none
