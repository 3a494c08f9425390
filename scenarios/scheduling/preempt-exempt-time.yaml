name: A job is safe from preemption for PreemptExemptTime after its start
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    PreemptType=preempt/partition_prio
    PreemptMode=CANCEL
    PreemptExemptTime=0:25
    SchedulerParameters=sched_interval=5
    NodeName=n1 CPUs=1
    PartitionName=low Nodes=ALL Default=YES
    PartitionName=high Nodes=ALL PriorityTier=2
steps:
  - run: sbatch -t 60 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - await: squeue -h -t all -S i -o '%i %T'
    stdout: |
      1 RUNNING
    within: 20s
  - run: sbatch -t 60 -p high --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - await: squeue -h -t all -S i -o '%i %T'
    stdout: |
      1 PREEMPTED
      2 RUNNING
    after: 20s
    within: 40s
