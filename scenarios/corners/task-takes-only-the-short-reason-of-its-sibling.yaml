name: A task that is passed over for an earlier task of its array gets that one's reason without its details
description: A task that has the same reason already keeps its own wording.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SchedulerParameters=sched_interval=1,bf_interval=1
    DefMemPerCPU=100
    NodeName=n[1-2] CPUs=4 RealMemory=8000
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sbatch -w n1 --array=1-3 --hold --wrap 'sleep 86400'
    stdout: Submitted batch job 1
  - run: scontrol update NodeName=n1 State=DOWN Reason=repair
  - run: scontrol release 1_1
  - advance: 3s
  - run: scontrol release 1
  - advance: 3s
  - run: squeue -h -r -S i -o '%i|%T|%r'
    stdout: |
      1_1|PENDING|ReqNodeNotAvail, UnavailableNodes:n1
      1_2|PENDING|ReqNodeNotAvail
      1_3|PENDING|ReqNodeNotAvail
  - run: squeue -h -S i -o '%i|%P|%T|%N|%r'
    stdout: 1_[1-3]|main|PENDING||ReqNodeNotAvail
