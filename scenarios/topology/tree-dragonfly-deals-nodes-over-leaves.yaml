name: With TopologyParam=Dragonfly a job that no leaf holds takes a node of each leaf in turn
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    TopologyPlugin=topology/tree
    TopologyParam=Dragonfly
    NodeName=n[1-9] CPUs=2
    PartitionName=main Nodes=ALL Default=YES
  topology.conf: |
    SwitchName=s1 Nodes=n[1-2]
    SwitchName=s2 Nodes=n[3-6]
    SwitchName=s3 Nodes=n[7-9]
    SwitchName=top Switches=s[1-3]
steps:
  - run: salloc --no-shell -Q -N2 --exclusive
  - run: salloc --no-shell -Q -N4 --exclusive --switches=2
  - run: squeue -h -S i -o '%i %N'
    stdout: |
      1 n[3-4]
      2 n[1-2,5,7]
