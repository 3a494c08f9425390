name: --cpus-per-gpu sets a job's CPUs for each task only if its GPUs have no type
description: The job's CPUs in all are the same either way.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SchedulerParameters=sched_interval=1,bf_interval=1
    DefMemPerCPU=100
    GresTypes=gpu
    NodeName=n1 CPUs=8 RealMemory=8000 Gres=gpu:t4:4
    PartitionName=main Nodes=ALL Default=YES
  gres.conf: |
    Name=gpu Type=t4 File=/dev/nvidia[0-3]
steps:
  - run: sbatch -n2 --gpus-per-task=t4:1 --cpus-per-gpu=2 --wrap 'sleep 86400'
    stdout: Submitted batch job 1
  - run: sbatch -n2 --gpus-per-task=1 --cpus-per-gpu=2 --wrap 'sleep 86400'
    stdout: Submitted batch job 2
  - advance: 3s
  - run: squeue -h -S i -O 'JobID:|,State:|,NumCPUs:|,cpus-per-task:|,MinCPUs:'
    stdout: |
      1|RUNNING|4|1|1
      2|RUNNING|4|2|2
