name: ReturnToService=1 goes by the text of the reason, even one that an administrator typed
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_Core_Memory
    ReturnToService=1
    SlurmdTimeout=15
    NodeName=n[1-4] CPUs=2 RealMemory=1000
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: scontrol update NodeName=n1 State=DOWN Reason="Not responding"
  - run: scontrol update NodeName=n2 State=DOWN Reason="No answer"
  - await: {node: n1, lacks: [DOWN]}
    within: 40s
  - run: sinfo -h -R -o "%N %E"
    stdout: n2 No answer
