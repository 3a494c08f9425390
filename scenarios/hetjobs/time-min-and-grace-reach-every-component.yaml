name: --time-min holds for every component, and GraceTime begins for all at once
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    PreemptType=preempt/partition_prio
    PreemptMode=CANCEL
    SchedulerParameters=bf_interval=5
    NodeName=n[1-3] CPUs=1
    PartitionName=low Nodes=ALL Default=YES GraceTime=30
    PartitionName=high Nodes=ALL PriorityTier=2
steps:
  - run: sbatch -w n1 -t 30 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - run: sbatch -N2 -w n[1-2] -t 30 --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - advance: 5s
  - run: "sbatch -t 120 --time-min=10 -w n3 : -w n2 --wrap 'sleep infinity'"
    stdout: Submitted batch job 3
  - advance: 12s
  - run: squeue -h -S i -o '%i %T %l'
    stdout: |
      1 RUNNING 30:00
      2 PENDING 30:00
      3+0 RUNNING 10:00
      3+1 RUNNING 10:00
  - run: sbatch -p high -w n3 --wrap true
    stdout: Submitted batch job 5
  - advance: 15s
  - run: squeue -h -t all -j 3 -S i -o '%i %T'
    stdout: |
      3+0 RUNNING
      3+1 RUNNING
  - advance: 60s
  - run: squeue -h -t all -j 3 -S i -o '%i %T'
    stdout: |
      3+0 PREEMPTED
      3+1 PREEMPTED
