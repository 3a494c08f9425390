name: A refused update of a job keeps the keys that come before the refused one in Slurm's order
description: The order in which they were typed does not matter.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SchedulerParameters=sched_interval=1,bf_interval=1
    DefMemPerCPU=100
    NodeName=n[1-4] CPUs=4 RealMemory=8000 Features=ib
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sbatch -t 10 --wrap 'sleep 86400'
    stdout: Submitted batch job 1
  - run: sbatch --hold -N2 -t 10 --wrap 'sleep 86400'
    stdout: Submitted batch job 2
  - run: sbatch --hold -N2 -t 10 --wrap 'sleep 86400'
    stdout: Submitted batch job 3
  - run: sbatch --hold -N2 -t 10 --wrap 'sleep 86400'
    stdout: Submitted batch job 4
  - run: sbatch --hold -N2 -t 10 --wrap 'sleep 86400'
    stdout: Submitted batch job 5
  - run: sbatch --hold -N2 -t 10 --wrap 'sleep 86400'
    stdout: Submitted batch job 6
  - advance: 3s
  - run: scontrol update JobId=1 JobName=late MinTmpDiskNode=5 TimeLimit=20 Comment=early
    stderr: Job is no longer pending execution for job 1
    exit: 1
  - run: scontrol update JobId=2 NumNodes=0 JobName=late TimeLimit=20 Comment=early ExcNodeList=n1
    stderr: Node count specification invalid for job 2
    exit: 1
  - run: scontrol update JobId=3 JobName=late Features=none TimeLimit=20 MinMemoryNode=300 Comment=early
    stderr: Invalid feature specification for job 3
    exit: 1
  - run: scontrol update JobId=4 Partition=none Comment=early ExcNodeList=n1
    stderr: Invalid partition name specified for job 4
    exit: 1
  - run: scontrol update JobId=5 Dependency=afterok:99 JobName=late Features=ib TimeLimit=20
    stderr: Job dependency problem for job 5
    exit: 1
  - run: scontrol update JobId=6 TimeMin=30 JobName=late Features=ib Comment=early
    stderr: Invalid time-min specification (exceeds job's time or other limits) for job 6
    exit: 1
  - run: squeue -h -S i -o '%i|%P|%j|%k|%l|%m|%f|%x'
    stdout: |
      1|main|wrap|early|20:00|100M|(null)|
      2|main|wrap|early|10:00|100M|(null)|n1
      3|main|wrap|early|20:00|300M|(null)|
      4|main|wrap|(null)|10:00|100M|(null)|
      5|main|late|(null)|20:00|100M|ib|
      6|main|wrap|early|10:00|100M|(null)|
