name: A GPU whose Cores= is half a socket drains its node
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    GresTypes=gpu
    NodeName=node1 Sockets=1 CoresPerSocket=4 ThreadsPerCore=1 Gres=gpu:1
    PartitionName=main Nodes=ALL Default=YES
  gres.conf: |
    Name=gpu File=/dev/nvidia0 Cores=0-1
steps:
  - await: {node: node1, has: [DRAIN, INVALID_REG]}
    within: 20s
  - run: scontrol show node node1
    contains: GRES core specification
