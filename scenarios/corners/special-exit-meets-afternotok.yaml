name: A job in SPECIAL_EXIT counts as failed for afternotok, although it waits to run again
description: afterany and afterok go on waiting.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SchedulerParameters=sched_interval=1,bf_interval=1
    DefMemPerCPU=100
    NodeName=n1 CPUs=4 RealMemory=8000
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sbatch --wrap 'sleep 86400'
    stdout: Submitted batch job 1
  - run: sbatch --dependency=afternotok:1 --wrap 'sleep 86400'
    stdout: Submitted batch job 2
  - run: sbatch --dependency=afterany:1 --wrap 'sleep 86400'
    stdout: Submitted batch job 3
  - run: sbatch --dependency=afterok:1 --wrap 'sleep 86400'
    stdout: Submitted batch job 4
  - advance: 3s
  - run: scontrol requeuehold State=SpecialExit 1
  - advance: 4s
  - run: squeue -h -S i -o '%i|%P|%T|%N|%r'
    stdout: |
      1|main|SPECIAL_EXIT||job requeued in held state
      2|main|RUNNING|n1|None
      3|main|PENDING||Dependency
      4|main|PENDING||Dependency
