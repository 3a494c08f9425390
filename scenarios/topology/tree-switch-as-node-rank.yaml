name: With SwitchAsNodeRank the nodes are in the order of their leaves
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    TopologyPlugin=topology/tree
    TopologyParam=SwitchAsNodeRank
    NodeName=n[1-6] CPUs=2
    PartitionName=main Nodes=ALL Default=YES
  topology.conf: |
    SwitchName=s1 Nodes=n[4-6]
    SwitchName=s2 Nodes=n[1-3]
    SwitchName=top Switches=s[1-2]
steps:
  - run: salloc --no-shell -Q -N1 --exclusive
  - run: salloc --no-shell -Q -N4 --exclusive
  - run: squeue -h -S i -o '%i %N'
    stdout: |
      1 n4
      2 n[1-3,5]
  - run: scontrol show node
    contains:
      - NodeName=n4
      - NodeName=n5
      - NodeName=n6
      - NodeName=n1
      - NodeName=n2
      - NodeName=n3
  - run: scontrol show topology
    stdout: |
      SwitchName=s1 Level=0 LinkSpeed=1 Nodes=n[4-6]
      SwitchName=s2 Level=0 LinkSpeed=1 Nodes=n[1-3]
      SwitchName=top Level=1 LinkSpeed=1 Nodes=n[1-6] Switches=s[1-2]
