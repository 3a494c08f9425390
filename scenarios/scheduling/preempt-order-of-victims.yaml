name: The lowest tier is preempted first, then the job with fewer nodes, then the oldest
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    PreemptType=preempt/partition_prio
    PreemptMode=CANCEL
    NodeName=n[1-5] CPUs=1
    PartitionName=low Nodes=ALL Default=YES
    PartitionName=middle Nodes=ALL PriorityTier=2
    PartitionName=high Nodes=ALL PriorityTier=3
steps:
  - run: sbatch -t 60 -p middle --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - run: sbatch -t 60 -N2 --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - run: sbatch -t 60 --wrap 'sleep infinity'
    stdout: Submitted batch job 3
  - run: sbatch -t 60 --wrap 'sleep infinity'
    stdout: Submitted batch job 4
  - await: squeue -h -t all -S i -o '%i %T'
    stdout: |
      1 RUNNING
      2 RUNNING
      3 RUNNING
      4 RUNNING
    within: 20s
  - advance: 3s
  - run: sbatch -t 60 -p high --wrap 'sleep infinity'
    stdout: Submitted batch job 5
  - await: squeue -h -t all -S i -o '%i %T'
    stdout: |
      1 RUNNING
      2 RUNNING
      3 PREEMPTED
      4 RUNNING
      5 RUNNING
    within: 20s
  - run: sbatch -t 60 -p high --wrap 'sleep infinity'
    stdout: Submitted batch job 6
  - await: squeue -h -t all -S i -o '%i %T'
    stdout: |
      1 RUNNING
      2 RUNNING
      3 PREEMPTED
      4 PREEMPTED
      5 RUNNING
      6 RUNNING
    within: 20s
  - run: sbatch -t 60 -p high --wrap 'sleep infinity'
    stdout: Submitted batch job 7
  - await: squeue -h -t all -S i -o '%i %T'
    stdout: |
      1 RUNNING
      2 PREEMPTED
      3 PREEMPTED
      4 PREEMPTED
      5 RUNNING
      6 RUNNING
      7 RUNNING
    within: 20s
