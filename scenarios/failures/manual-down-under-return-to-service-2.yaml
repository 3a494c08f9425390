name: With ReturnToService=2 a node that was set DOWN by hand answers its next ping, and returns
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    ReturnToService=2
    SlurmdTimeout=15
    NodeName=n[1-2] CPUs=1
    PartitionName=p Nodes=ALL Default=YES
steps:
  - advance: 3s
  - run: scontrol update NodeName=n1 State=DOWN Reason=dead
  - await: {node: n1, state: IDLE}
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 idle none
      n2 idle none
