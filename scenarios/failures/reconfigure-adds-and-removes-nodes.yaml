name: A reconfigure that removes a node or a partition ends the jobs on it
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=requeue_delay=5,sched_interval=3
    NodeName=n[1-3] CPUs=2
    PartitionName=p Nodes=ALL Default=YES
    PartitionName=q Nodes=n1
steps:
  - run: sbatch -w n3 --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - run: sbatch -w n[2-3] --wrap 'sleep 600'
    stdout: Submitted batch job 2
  - run: sbatch -w n2 --wrap 'sleep 600'
    stdout: Submitted batch job 3
  - run: sbatch -p q --wrap 'sleep 600'
    stdout: Submitted batch job 4
  - run: sbatch -p q -H --wrap 'sleep 600'
    stdout: Submitted batch job 5
  - run: sbatch -w n3 --wrap 'sleep 600'
    stdout: Submitted batch job 6
  - await: {job: 4, state: RUNNING}
  - advance: 2s
  - write: slurm.conf
    text: |
      SelectType=select/cons_tres
      SelectTypeParameters=CR_CPU
      SchedulerParameters=requeue_delay=5,sched_interval=3
      NodeName=n[1-2,4] CPUs=2
      PartitionName=p Nodes=ALL Default=YES
      PartitionName=q Nodes=n1
  - write: slurm.conf
    text: |
      SelectType=select/cons_tres
      SelectTypeParameters=CR_CPU
      SchedulerParameters=requeue_delay=5,sched_interval=3
      NodeName=n[1-2,4] CPUs=2
      PartitionName=p Nodes=ALL Default=YES
      PartitionName=r Nodes=n1
  - run: scontrol reconfigure
  - advance: 10s
  - run: "squeue -h -t all -S i -O 'JobID: ,State: ,RestartCnt: ,exit_code: ,Reason:'"
    stdout: |
      1 NODE_FAIL 0 0:1 NodeDown
      2 NODE_FAIL 0 0:1 NodeDown
      3 RUNNING 0 0:0 None
      4 NODE_FAIL 0 0:1 PartitionDown
      5 NODE_FAIL 0 0:1 PartitionDown
      6 NODE_FAIL 0 0:1 NodeDown
  - run: "squeue -h -t all -S i -O 'JobID: ,State: ,RestartCnt: ,NodeList:'"
    stdout: |
      1 NODE_FAIL 0 n3
      2 NODE_FAIL 0 n[2-3]
      3 RUNNING 0 n2
      4 NODE_FAIL 0 n1
      5 NODE_FAIL 0
      6 NODE_FAIL 0
  - start: n4
  - advance: 6s
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 idle none
      n1 idle none
      n2 mixed none
      n4 idle none
