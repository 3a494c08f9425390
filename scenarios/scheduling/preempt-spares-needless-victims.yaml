name: Of the jobs that could be preempted, which ones are
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_CPU
    PreemptType=preempt/partition_prio
    PreemptMode=CANCEL
    SchedulerType=sched/builtin
    SchedulerParameters=sched_interval=2
    NodeName=n[1-2] CPUs=4
    PartitionName=low Nodes=ALL Default=YES PriorityTier=1
    PartitionName=high Nodes=ALL PriorityTier=2
steps:
  - run: sbatch -w n1 -n1 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - run: sbatch -w n2 -n1 --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - run: sbatch -w n1 -n3 --wrap 'sleep infinity'
    stdout: Submitted batch job 3
  - run: sbatch -w n2 -n1 --wrap 'sleep infinity'
    stdout: Submitted batch job 4
  - run: sbatch -w n2 -n2 --wrap 'sleep infinity'
    stdout: Submitted batch job 5
  - await: squeue -h -S i -t PD -o %i
    stdout: ''
    within: 60s
  - run: sbatch -p high -N1 -n3 --wrap 'sleep infinity'
    stdout: Submitted batch job 6
  - advance: 6s
  - run: squeue -h -S i -o '%i %T %r %N'
    stdout: |
      1 RUNNING None n1
      2 RUNNING None n2
      4 RUNNING None n2
      5 RUNNING None n2
      6 RUNNING None n1
  - run: scancel -u root
  - await: squeue -h
    stdout: ''
  - run: sbatch -w n1 -n2 --wrap 'sleep infinity'
    stdout: Submitted batch job 7
  - run: sbatch -w n1 -n1 --wrap 'sleep infinity'
    stdout: Submitted batch job 8
  - run: sbatch -w n1 -n1 --wrap 'sleep infinity'
    stdout: Submitted batch job 9
  - run: sbatch -w n2 -n4 --wrap 'sleep infinity'
    stdout: Submitted batch job 10
  - await: squeue -h -S i -t PD -o %i
    stdout: ''
    within: 60s
  - run: sbatch -p high -n1 --wrap 'sleep infinity'
    stdout: Submitted batch job 11
  - advance: 6s
  - run: squeue -h -S i -o '%i %T %r %N'
    stdout: |
      8 RUNNING None n1
      9 RUNNING None n1
      10 RUNNING None n2
      11 RUNNING None n1
  - run: sbatch -p high -N1 -n4 --wrap 'sleep infinity'
    stdout: Submitted batch job 12
  - advance: 6s
  - run: squeue -h -S i -o '%i %T %r %N'
    stdout: |
      8 RUNNING None n1
      9 RUNNING None n1
      11 RUNNING None n1
      12 RUNNING None n2
