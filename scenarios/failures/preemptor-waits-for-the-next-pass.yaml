name: Nothing wakes the scheduler when a CONFIGURING job is preempted, until its node registers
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
    PreemptMode=CANCEL
    NodeName=n1 CPUs=1 State=CLOUD
    PartitionName=p Nodes=ALL Default=YES
    PartitionName=hi Nodes=ALL PriorityTier=2
nodes:
  n1: {boot: 20s}
steps:
  - run: sbatch --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - await: {node: n1, has: [POWERING_UP]}
  - advance: 3s
  - run: sbatch -p hi --wrap 'sleep 600'
    stdout: Submitted batch job 2
  - await: {job: 1, state: CANCELLED}
  - advance: 6s
  - run: "squeue -h -t all -S i -O 'JobID: ,State: ,RestartCnt: ,NodeList:'"
    stdout: |
      1 CANCELLED 0 n1
      2 PENDING 0
  - await: {job: 2, state: RUNNING}
