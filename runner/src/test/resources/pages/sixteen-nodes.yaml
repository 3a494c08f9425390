name: Sixteen nodes
description: |
  An array runs, a job is suspended, a node reboots,
  and a heterogeneous job takes three nodes.
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    GresTypes=gpu
    RebootProgram=/sbin/reboot
    NodeName=research-east-gpu-a100-large-[01-08],research-west-gpu-a100-large-[01-08] CPUs=8 Gres=gpu:2
    PartitionName=all Nodes=ALL Default=YES
  gres.conf: |
    Name=gpu File=/dev/nvidia[0-1]
steps:
  - run: sbatch -J train-a-long-model-name --gres=gpu:1 --wrap 'srun sleep 600'
  - run: sbatch --array=1-4%2 --gres=gpu:1 --wrap 'srun sleep 100'
  - run: "sbatch -N1 : -N2 --wrap 'srun sleep 200'"
  - advance: 1m
  - run: scontrol suspend 1
  - run: scontrol reboot asap research-east-gpu-a100-large-02
  - advance: 2m
  - run: scontrol resume 1
  - advance: 5m
