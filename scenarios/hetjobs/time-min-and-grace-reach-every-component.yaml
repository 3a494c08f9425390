name: Components with --time-min are cut to one gap, and GraceTime begins for all at once
files:
  slurm.conf: |
    PreemptType=preempt/partition_prio
    PreemptMode=CANCEL
    SchedulerParameters=bf_interval=5,bf_hetjob_immediate
    NodeName=n[1-3] CPUs=1
    PartitionName=low Nodes=ALL Default=YES GraceTime=120
    PartitionName=high Nodes=ALL PriorityTier=2
steps:
  - run: sbatch -w n1 -t 30 --wrap 'sleep infinity'
  - run: sbatch -N2 -w n[1-2] -t 30 --wrap 'sleep infinity'
  - run: "sbatch -t 120 --time-min=10 -w n2 : -w n3 --wrap 'sleep infinity'"
  - await: {job: 4, state: RUNNING}
  - run: squeue -h -j 3 -S i -o '%i %l'
    stdout: |
      3+0 29:00
      3+1 29:00
  - run: sbatch -p high -w n3 --wrap true
  - advance: 1m
  - run: why job 3
    contains: [It is being preempted]
  - advance: 2m
  - run: squeue -h -t all -j 3 -S i -o '%i %T'
    stdout: |
      3+0 PREEMPTED
      3+1 PREEMPTED
