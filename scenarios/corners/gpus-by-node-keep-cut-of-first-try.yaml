name: A job with GPUs by the node also keeps the cut that its first try made
description: The first try takes n2 for all but one of the job's CPUs, and fails because n1 has free cores on one socket only. In the second try n2 has room for one task, so its cores come from both sockets.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SchedulerParameters=sched_interval=1,bf_interval=1
    SelectTypeParameters=CR_Core
    GresTypes=gpu
    NodeName=n[1-2] Sockets=2 CoresPerSocket=2 ThreadsPerCore=2 Gres=gpu:4
    PartitionName=main Nodes=ALL Default=YES
  gres.conf: |
    Name=gpu File=/dev/nvidia[0-1] Cores=0-1
    Name=gpu File=/dev/nvidia[2-3] Cores=2-3
steps:
  - run: sbatch -n1 -c4 --wrap 'sleep 86400'
    stdout: Submitted batch job 1
  - advance: 3s
  - run: sbatch -N2 -c4 --gres=gpu:3 --wrap 'sleep 86400'
    stdout: Submitted batch job 2
  - advance: 3s
  - run: scontrol -d show job 2
    stdout: |
      JobId=2 JobName=wrap
      ...
           Nodes=n1 CPU_IDs=4-7 Mem=0 GRES=gpu:3(IDX:0,2-3)
           Nodes=n2 CPU_IDs=0-1,4-5 Mem=0 GRES=gpu:3(IDX:0-2)
      ...
