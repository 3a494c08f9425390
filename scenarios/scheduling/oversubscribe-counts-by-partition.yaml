name: Even under FORCE:1 a partition counts only its own jobs on a core
slurm: "26.05"
recorded: Slurm 26.05.3
known_difference: The simulator lets no job of a partition with FORCE:1 share cores with other partitions
files:
  slurm.conf: |
    SchedulerParameters=sched_interval=1,bf_interval=1
    SelectTypeParameters=CR_Core
    NodeName=n1 CPUs=2
    PartitionName=two Nodes=n1 OverSubscribe=FORCE:2
    PartitionName=three Nodes=n1 OverSubscribe=YES:3
    PartitionName=one Nodes=n1 OverSubscribe=FORCE:1
    PartitionName=high Nodes=n1 OverSubscribe=FORCE:2 PriorityTier=2
steps:
  - advance: 2s
  - run: salloc -Q -I --no-shell -p two -n2
  - run: salloc -Q -I --no-shell -p two -n2
  - run: salloc -Q -I --no-shell -p two
    stderr: 'salloc: error: Unable to allocate resources: Requested nodes are busy'
    exit: 1
  - run: salloc -Q -I --no-shell -p one
  - run: salloc -Q -I --no-shell -p three -s -n2
  - run: salloc -Q -I --no-shell -p three -s -n2
  - run: salloc -Q -I --no-shell -p three -s
  - run: salloc -Q -I --no-shell -p three -s
  - run: salloc -Q -I --no-shell -p three -s
    stderr: 'salloc: error: Unable to allocate resources: Requested nodes are busy'
    exit: 1
  - run: salloc -Q -I --no-shell -p three
    stderr: 'salloc: error: Unable to allocate resources: Requested nodes are busy'
    exit: 1
  - run: salloc -Q -I --no-shell -p high -n2
  - run: squeue -h -S i -o '%i|%P|%T|%N'
    stdout: |
      1|two|RUNNING|n1
      2|two|RUNNING|n1
      4|one|RUNNING|n1
      5|three|RUNNING|n1
      6|three|RUNNING|n1
      7|three|RUNNING|n1
      8|three|RUNNING|n1
      11|high|RUNNING|n1
  - run: scancel -p two
  - advance: 2s
  - run: salloc -Q -I --no-shell -p two
  - run: scancel -p three
  - advance: 2s
  - run: salloc -Q -I --no-shell -p high
  - run: salloc -Q -I --no-shell -p two -n2
  - run: salloc -Q -I --no-shell -p two
  - run: squeue -h -S i -o '%i|%P|%T|%N'
    stdout: |
      4|one|RUNNING|n1
      11|high|RUNNING|n1
      12|two|RUNNING|n1
      13|high|RUNNING|n1
      14|two|RUNNING|n1
      15|two|RUNNING|n1
