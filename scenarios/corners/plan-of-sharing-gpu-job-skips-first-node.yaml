name: Backfill plans a one-node GPU job that shares CPUs on the second node that fits
description: Such a job is first tested as if all cores were free. In a plan, the node whose GPUs that test has counted then ranks behind the others of its weight.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SchedulerParameters=sched_interval=1,bf_interval=1
    SelectTypeParameters=CR_Core_Memory
    DefMemPerCPU=100
    GresTypes=gpu
    NodeName=n[1-7] CPUs=4 RealMemory=8000 Gres=gpu:2
    NodeName=n8 CPUs=4 RealMemory=8000 Gres=gpu:2 Weight=5
    PartitionName=all Nodes=n[1-8] Default=YES
    PartitionName=force Nodes=n[1-3] OverSubscribe=FORCE:2
    PartitionName=yes Nodes=n[4-6] OverSubscribe=YES:2
    PartitionName=weighted Nodes=n[7-8] OverSubscribe=FORCE:2
  gres.conf: |
    NodeName=n[1-8] Name=gpu File=/dev/nvidia[0-1]
steps:
  - advance: 2s
  - run: sbatch -N8 --gres=gpu:2 -t10 --wrap 'sleep 86400'
    stdout: Submitted batch job 1
  - advance: 3s
  - run: sbatch -p force -N1 --gres=gpu:1 -t10 --wrap 'sleep 86400'
    stdout: Submitted batch job 2
  - run: sbatch -p yes -N1 --oversubscribe --gres=gpu:1 -t10 --wrap 'sleep 86400'
    stdout: Submitted batch job 3
  - run: sbatch -p weighted -N1 --gres=gpu:1 -t10 --wrap 'sleep 86400'
    stdout: Submitted batch job 4
  - advance: 5s
  - run: squeue -h -S i -t PD -o '%i|%P|%Y'
    stdout: |
      2|force|n2
      3|yes|n5
      4|weighted|n7
