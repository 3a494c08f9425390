name: A job with --gres-flags=disable-binding still gets the cores beside its GPUs
description: The flag only undoes a cluster's default of enforce-binding.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SchedulerParameters=sched_interval=1,bf_interval=1
    SelectTypeParameters=CR_Core_Memory
    DefMemPerCPU=100
    GresTypes=gpu
    NodeName=n1 Sockets=2 CoresPerSocket=4 ThreadsPerCore=1 RealMemory=64000 Gres=gpu:2
    PartitionName=main Nodes=n1 Default=YES
  gres.conf: |
    NodeName=n1 Name=gpu File=/dev/nvidia[0-1] Cores=4-7
steps:
  - advance: 2s
  - run: sbatch --gres=gpu:1 -c2 --gres-flags=disable-binding --wrap 'sleep 86400'
    stdout: Submitted batch job 1
  - advance: 3s
  - run: sbatch --gres=gpu:1 -c4 --gres-flags=disable-binding --wrap 'sleep 86400'
    stdout: Submitted batch job 2
  - advance: 3s
  - run: scontrol -d show job
    stdout: |
      JobId=1 JobName=wrap
      ...
           Nodes=n1 CPU_IDs=4-5 Mem=200 GRES=gpu:1(IDX:0)
      ...
      JobId=2 JobName=wrap
      ...
           Nodes=n1 CPU_IDs=0-1,6-7 Mem=400 GRES=gpu:1(IDX:1)
      ...
