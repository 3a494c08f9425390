name: An exclusive job gets as much of an explicit GRES as it asks for
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    GresTypes=scratch,gpu,nic
    NodeName=n[1-4] CPUs=2 Gres=scratch:10,gpu:3,nic:2
    PartitionName=main Nodes=ALL Default=YES
  gres.conf: |
    Name=scratch Count=10 Flags=CountOnly,explicit
    Name=gpu File=/dev/nvidia[0-2] Flags=explicit
    Name=nic Count=2 Flags=CountOnly
steps:
  - advance: 3s
  - run: salloc -Q -I --no-shell --exclusive --gres=scratch:4
  - run: salloc -Q -I --no-shell --exclusive --gres=gpu:2
  - run: salloc -Q -I --no-shell --exclusive --gres=nic:1
  - run: salloc -Q -I --no-shell --exclusive --gpus=1
  - run: sinfo -hN -O nodelist:4,gresused:50
    stdout: |
      n1  scratch:4,gpu:0,nic:2
      n2  scratch:0,gpu:2,nic:2
      n3  scratch:0,gpu:0,nic:2
      n4  scratch:0,gpu:1,nic:2
