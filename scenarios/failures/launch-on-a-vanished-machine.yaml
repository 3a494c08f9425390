name: A job that is sent to a machine that has just vanished is requeued, and is COMPLETING until the node goes DOWN
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=requeue_delay=5,sched_interval=3
    SlurmdTimeout=45
    NodeName=n[1-2] CPUs=1
    PartitionName=p Nodes=ALL Default=YES
steps:
  - advance: 2s
  - stop: n1
  - run: sbatch --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - advance: 6s
  - run: "squeue -h -t all -S i -O 'JobID: ,State: ,RestartCnt: ,exit_code: ,Reason:'"
    stdout: 1 RUNNING 0 0:0 None
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 allocated none
      n2 idle none
  - advance: 15s
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 idle+completing+not_responding none
      n2 idle none
  - await: {job: 1, state: RUNNING, nodes: n2}
    within: 90s
  - run: "squeue -h -t all -S i -O 'JobID: ,State: ,RestartCnt: ,exit_code: ,Reason:'"
    stdout: 1 RUNNING 1 0:0 None
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 down+not_responding Not responding
      n2 allocated none
