name: A job whose tasks find too few GPUs in any block is told that the block is too small
known_difference: The simulator counts a block's CPUs after the GPUs have limited them, and says that no block is suitable
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    GresTypes=gpu
    TopologyPlugin=topology/block
    NodeName=n[1-8] CPUs=4 Gres=gpu:4
    PartitionName=main Nodes=ALL Default=YES
  topology.conf: |
    BlockName=b1 Nodes=n[1-4]
    BlockName=b2 Nodes=n[5-8]
    BlockSizes=4,8
  gres.conf: |
    Name=gpu File=/dev/nvidia[0-3]
steps:
  - run: salloc --no-shell -Q -I -N2 --gpus-per-node=2
  - run: salloc --no-shell -Q -I --gpus=6
  - run: salloc --no-shell -Q -I -N3 --gpus=5
  - run: salloc --no-shell -Q -I -N4 --segment=2 --gpus-per-node=1
  - run: salloc --no-shell -Q -I -N2 --segment=1 --gpus=4
  - run: salloc --no-shell -Q -I -n3 --gpus-per-task=2
    stderr: 'salloc: error: Job submit/allocate failed: Insufficient resources in topology unit'
    exit: 1
