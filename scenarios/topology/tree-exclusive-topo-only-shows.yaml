name: Under a tree, --exclusive=topo makes the rest of its leaf look blocked, and other jobs run there
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    TopologyPlugin=topology/tree
    NodeName=n[1-8] CPUs=2
    PartitionName=main Nodes=ALL Default=YES
  topology.conf: |
    SwitchName=s1 Nodes=n[1-4]
    SwitchName=s2 Nodes=n[5-8]
    SwitchName=top Switches=s[1-2]
steps:
  - run: salloc --no-shell -Q -N2 --exclusive=topo
  - run: sinfo -h -N -o '%N %T'
    stdout: |
      n1 mixed
      n2 mixed
      n3 blocked
      n4 blocked
      n5 idle
      n6 idle
      n7 idle
      n8 idle
  - run: salloc --no-shell -Q -N2 -w n[2-3]
  - run: squeue -h -S i -o '%i %N'
    stdout: |
      1 n[1-2]
      2 n[2-3]
  - run: sinfo -h -N -n n[1-4] -O nodelist,statelong,statecomplete
    stdout: |
      n1                  mixed               mixed
      n2                  allocated           allocated
      n3                  mixed               mixed+blocked
      n4                  blocked             idle+blocked
