name: Holding and releasing a job that its partition cannot run work, and report an error
description: Both are updates, after which the partition's limits are tested.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SchedulerParameters=sched_interval=1,bf_interval=1
    DefMemPerCPU=100
    NodeName=n1 CPUs=4 RealMemory=8000
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sbatch -n9 --wrap 'sleep 86400'
    stdout: Submitted batch job 1
  - advance: 3s
  - run: scontrol hold 1
    stderr: |
      Requested partition configuration not available now for job 1
      slurm_suspend error:Requested partition configuration not available now
    exit: 1
  - advance: 3s
  - run: squeue -h -S i -o '%i|%P|%T|%N|%r'
    stdout: 1|main|PENDING||JobHeldAdmin
  - run: scontrol release 1
    stderr: |
      Requested partition configuration not available now for job 1
      slurm_suspend error:Requested partition configuration not available now
    exit: 1
  - advance: 3s
  - run: squeue -h -S i -o '%i|%P|%T|%N|%r'
    stdout: 1|main|PENDING||PartitionConfig
