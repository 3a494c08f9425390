name: A job that preempts a CONFIGURING one takes over its booting node at the next pass
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SuspendTime=600
    ResumeTimeout=200
    PreemptType=preempt/partition_prio
    PreemptMode=REQUEUE
    SchedulerParameters=sched_interval=3
    NodeName=n1 CPUs=1 State=CLOUD
    PartitionName=p Nodes=ALL Default=YES
    PartitionName=hi Nodes=ALL PriorityTier=2
nodes:
  n1: {boot: 30s}
steps:
  - run: sbatch --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - await: {node: n1, has: [POWERING_UP]}
  - run: sbatch -p hi --wrap 'sleep 600'
    stdout: Submitted batch job 2
  - advance: 12s
  - run: "squeue -h -t all -S i -O 'JobID: ,State: ,RestartCnt: ,exit_code: ,Reason:'"
    stdout: |
      1 PENDING 1 0:0 BeginTime
      2 CONFIGURING 0 0:0 None
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 allocated+cloud+not_responding+powering_up none
      n1 allocated+cloud+not_responding+powering_up none
  - await: {job: 2, state: RUNNING}
