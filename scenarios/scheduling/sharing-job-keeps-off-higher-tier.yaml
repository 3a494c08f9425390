name: Under preemption by partition a sharing job keeps off the cores of a higher tier
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SchedulerParameters=sched_interval=1,bf_interval=1
    SelectTypeParameters=CR_Core
    PreemptType=preempt/partition_prio
    PreemptMode=CANCEL
    NodeName=n1 CPUs=2
    PartitionName=low Nodes=n1 OverSubscribe=FORCE:2
    PartitionName=high Nodes=n1 OverSubscribe=FORCE:2 PriorityTier=2
steps:
  - advance: 2s
  - run: salloc -Q -I --no-shell -p high
  - run: salloc -Q -I --no-shell -p low
  - run: salloc -Q -I --no-shell -p low
  - run: salloc -Q -I --no-shell -p low
    stderr: 'salloc: error: Unable to allocate resources: Requested nodes are busy'
    exit: 1
  - run: squeue -h -S i -o '%i|%P|%T|%N'
    stdout: |
      1|high|RUNNING|n1
      2|low|RUNNING|n1
      3|low|RUNNING|n1
  - run: salloc -Q -I --no-shell -p high -n2
  - advance: 2s
  - run: squeue -h -S i -o '%i|%P|%T|%N'
    stdout: |
      1|high|RUNNING|n1
      2|low|RUNNING|n1
      3|low|RUNNING|n1
      5|high|RUNNING|n1
