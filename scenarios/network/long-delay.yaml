name: A node whose answers are held back for longer than SlurmdTimeout is set DOWN
files:
  slurm.conf: |
    SlurmdTimeout=60
    NodeName=n1 CPUs=2
    PartitionName=p Nodes=ALL Default=YES
steps:
  - delay: n1
    for: 10m
  - await: {node: n1, has: [DOWN], reason: Not responding}
    after: 60s
    within: 2m
  - expect: {machine: n1, state: up}
