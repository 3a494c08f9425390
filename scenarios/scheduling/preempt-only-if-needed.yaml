name: A job that fits preempts nobody, and PreemptMode=OFF protects a partition's jobs
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    PreemptType=preempt/partition_prio
    PreemptMode=CANCEL
    NodeName=n[1-2] CPUs=1
    PartitionName=low Nodes=ALL Default=YES
    PartitionName=safe Nodes=ALL PreemptMode=OFF
    PartitionName=high Nodes=ALL PriorityTier=2
steps:
  - run: sbatch -t 60 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - advance: 4s
  - run: sbatch -t 60 -p high --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - advance: 4s
  - run: squeue -h -t all -S i -o '%i %T %r %N'
    stdout: |
      1 RUNNING None n1
      2 RUNNING None n2
  - run: scancel 1
  - run: sbatch -t 60 -p safe --wrap 'sleep infinity'
    stdout: Submitted batch job 3
  - advance: 6s
  - run: sbatch -t 60 -p high --wrap 'sleep infinity'
    stdout: Submitted batch job 4
  - advance: 5s
  - run: squeue -h -t all -S i -o '%i %T %r %N'
    stdout: |
      1 CANCELLED None n1
      2 RUNNING None n2
      3 RUNNING None n1
      4 PENDING Resources
