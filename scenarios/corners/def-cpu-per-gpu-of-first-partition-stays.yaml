name: A job in several partitions keeps the CPUs that DefCpuPerGPU gave it in the first
description: The least CPUs for a node's GPUs are worked out once, in the first partition where the job is tried. They hold in the others too.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SchedulerParameters=sched_interval=1,bf_interval=1
    DefMemPerCPU=100
    GresTypes=gpu
    NodeName=n[1-7] CPUs=16 RealMemory=64000 Gres=gpu:4
    PartitionName=full Nodes=n1 Default=YES DefCpuPerGPU=3
    PartitionName=a Nodes=n2
    PartitionName=b Nodes=n3
    PartitionName=c Nodes=n4
    PartitionName=e Nodes=n6
    PartitionName=f Nodes=n7
  gres.conf: |
    NodeName=n[1-7] Name=gpu File=/dev/nvidia[0-3]
steps:
  - advance: 2s
  - run: sbatch --gres=gpu:4 --wrap 'sleep 86400'
    stdout: Submitted batch job 1
  - advance: 3s
  - run: sbatch -p full,a --gres=gpu:2 --wrap 'sleep 86400'
    stdout: Submitted batch job 2
  - run: sbatch -p b,full --gres=gpu:2 --wrap 'sleep 86400'
    stdout: Submitted batch job 3
  - run: sbatch -p full,c --gpus=2 --wrap 'sleep 86400'
    stdout: Submitted batch job 4
  - run: sbatch -p full,e --gres=gpu:2 -c1 --wrap 'sleep 86400'
    stdout: Submitted batch job 5
  - run: sbatch -p full,f -n2 --gpus-per-task=1 --wrap 'sleep 86400'
    stdout: Submitted batch job 6
  - advance: 4s
  - run: squeue -h -S i -o '%i|%P|%N|%C'
    stdout: |
      1|full|n1|12
      2|a|n2|6
      3|b|n3|1
      4|c|n4|6
      5|e|n6|1
      6|f|n7|2
