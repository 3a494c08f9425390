name: A static node that never registers stays UNKNOWN, stops responding, and takes no job
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SlurmdTimeout=15
    SchedulerParameters=sched_interval=3
    NodeName=n[1-2] CPUs=1
    PartitionName=p Nodes=ALL Default=YES
nodes:
  n1: {boot: never}
steps:
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 unknown none
      n2 idle none
  - await: {node: n1, has: [NOT_RESPONDING]}
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 unknown+not_responding none
      n2 idle none
  - run: sbatch -w n1 --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - advance: 5s
  - run: "squeue -h -t all -S i -O 'JobID: ,State: ,RestartCnt: ,exit_code: ,Reason:'"
    stdout: 1 PENDING 0 0:0 ReqNodeNotAvail, UnavailableNodes:n1
  - advance: 45s
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 unknown+not_responding none
      n2 idle none
  - start: n1
  - advance: 8s
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 allocated none
      n2 idle none
  - run: "squeue -h -t all -S i -O 'JobID: ,State: ,RestartCnt: ,NodeList:'"
    stdout: 1 RUNNING 0 n1
