name: A component with --time-min gets no more than that, even on an idle cluster
description: sbatch gives a later component's --time-min to the leader too.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=bf_interval=7
    NodeName=n[1-3] CPUs=1
    PartitionName=main Nodes=ALL Default=YES
steps:
  - advance: 10s
  - run: "sbatch -t 120 --time-min=10 : --time-min=20 --wrap 'sleep infinity'"
    stdout: Submitted batch job 1
  - advance: 10s
  - run: squeue -h -S i -o '%i %T %l'
    stdout: |
      1+0 RUNNING 10:00
      1+1 RUNNING 20:00
  - run: scancel 1
  - advance: 3s
  - run: "sbatch -t 120 : -t 60 --time-min=20 --wrap 'sleep infinity'"
    stdout: Submitted batch job 3
  - advance: 10s
  - run: squeue -h -S i -o '%i %T %l'
    stdout: |
      3+0 RUNNING 20:00
      3+1 RUNNING 20:00
