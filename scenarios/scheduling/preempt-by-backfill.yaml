name: Backfill preempts for a job that the main scheduler does not reach
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_CPU
    PreemptType=preempt/partition_prio
    PreemptMode=CANCEL
    SchedulerParameters=bf_interval=2
    NodeName=n[1-3] CPUs=2
    PartitionName=low Nodes=ALL Default=YES PriorityTier=1
    PartitionName=high Nodes=ALL PriorityTier=2
steps:
  - run: sbatch -p high -w n1 -n2 -t 60 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - run: sbatch -w n2 -n2 -t 600 --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - run: sbatch -w n3 -n2 -t 600 --wrap 'sleep infinity'
    stdout: Submitted batch job 3
  - await: squeue -h -S i -t PD -o %i
    stdout: ''
    within: 60s
  - run: sbatch -p high -N3 -n6 -t 60 --wrap 'sleep infinity'
    stdout: Submitted batch job 4
  - advance: 7s
  - run: squeue -h -S i -o '%i %T %r %N %Y'
    stdout: |
      1 RUNNING None n1 (null)
      2 RUNNING None n2 (null)
      3 RUNNING None n3 (null)
      4 PENDING Resources  n[1-3]
  - run: sbatch -p high -n2 -t 120 --wrap 'sleep infinity'
    stdout: Submitted batch job 5
  - advance: 7s
  - run: squeue -h -S i -o '%i %T %r %N %Y'
    stdout: |
      1 RUNNING None n1 (null)
      2 RUNNING None n2 (null)
      3 RUNNING None n3 (null)
      4 PENDING Resources  n[1-3]
      5 PENDING Priority  n1
  - run: sbatch -p high -n2 -t 10 --wrap 'sleep infinity'
    stdout: Submitted batch job 6
  - advance: 9s
  - run: squeue -h -S i -t all -o '%i %T %r %N %Y'
    stdout: |
      1 RUNNING None n1 (null)
      2 PREEMPTED None n2 (null)
      3 RUNNING None n3 (null)
      4 PENDING Resources  n[1-3]
      5 PENDING Priority  n1
      6 RUNNING None n2 (null)
