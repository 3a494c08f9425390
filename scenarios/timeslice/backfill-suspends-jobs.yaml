name: Backfill starts a job by suspending another
description: The main scheduler stops at job 3, and so never reaches job 4.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    PreemptMode=SUSPEND,GANG
    PreemptType=preempt/partition_prio
    SchedulerParameters=bf_interval=2
    NodeName=n[1-2] CPUs=2
    PartitionName=low Nodes=ALL Default=YES OverSubscribe=FORCE:1
    PartitionName=high Nodes=ALL PriorityTier=2 OverSubscribe=FORCE:1 PreemptMode=OFF
steps:
  - run: sbatch -p high -w n1 -c 2 -t 30 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - advance: 4s
  - run: sbatch -w n2 -c 2 -t 60 --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - advance: 4s
  - run: sbatch -p high -w n1 -c 2 -t 30 --wrap 'sleep infinity'
    stdout: Submitted batch job 3
  - run: sbatch -p high -c 2 -t 5 --wrap 'sleep infinity'
    stdout: Submitted batch job 4
  - advance: 10s
  - run: squeue -h -S i -o '%i %T %r %P %N'
    stdout: |
      1 RUNNING None high n1
      2 SUSPENDED None low n2
      3 PENDING Resources high
      4 RUNNING None high n2
