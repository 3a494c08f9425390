name: With EnforcePartLimits, a partition that is DOWN still refuses too long a time and too many nodes
description: It accepts more CPUs than it has, and a job that no node could hold.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SchedulerParameters=sched_interval=1,bf_interval=1
    DefMemPerCPU=100
    EnforcePartLimits=ALL
    NodeName=n[1-3] CPUs=4 RealMemory=8000
    PartitionName=main Nodes=ALL Default=YES MaxTime=30 MaxNodes=2 State=DOWN
steps:
  - run: sbatch --time=60 --wrap 'sleep 86400'
    stderr: 'sbatch: error: Batch job submission failed: Requested time limit is invalid (missing or exceeds some limit)'
    exit: 1
  - run: sbatch -N3 --wrap 'sleep 86400'
    stderr: 'sbatch: error: Batch job submission failed: Node count specification invalid'
    exit: 1
  - run: sbatch -N1-3 --wrap 'sleep 86400'
    stdout: Submitted batch job 1
  - run: sbatch -n50 --wrap 'sleep 86400'
    stdout: Submitted batch job 2
  - run: sbatch --mem=9000 --wrap 'sleep 86400'
    stdout: Submitted batch job 3
  - advance: 3s
  - run: squeue -h -S i -o '%i|%P|%T|%N|%r'
    stdout: |
      1|main|PENDING||PartitionDown
      2|main|PENDING||PartitionDown
      3|main|PENDING||PartitionDown
