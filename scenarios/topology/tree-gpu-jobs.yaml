name: Jobs that count GPUs are fitted to leaves
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    GresTypes=gpu
    TopologyPlugin=topology/tree
    NodeName=n[1-8] CPUs=4 Gres=gpu:4
    PartitionName=main Nodes=ALL Default=YES
  topology.conf: |
    SwitchName=s1 Nodes=n[1-4]
    SwitchName=s2 Nodes=n[5-8]
    SwitchName=top Switches=s[1-2]
  gres.conf: |
    Name=gpu File=/dev/nvidia[0-3]
steps:
  - run: salloc --no-shell -Q -I -N2 --gpus-per-node=2
  - run: salloc --no-shell -Q -I --gpus=6
  - run: salloc --no-shell -Q -I -N3 --gpus=5
  - run: salloc --no-shell -Q -I --gres=gpu:1
  - run: salloc --no-shell -Q -I -N2 --gpus=4
  - run: salloc --no-shell -Q -I -n3 --gpus-per-task=2
  - run: squeue -h -S i -o '%i %N %C'
    stdout: |
      1 n[1-2] 2
      2 n[3-4] 2
      3 n[5-7] 3
      4 n1 1
      5 n[6,8] 2
      6 n[2,7-8] 3
