name: The copy of an invalid registration drains the node again
files:
  slurm.conf: |
    NodeName=n1 CPUs=2 RealMemory=1000
    PartitionName=p Nodes=ALL Default=YES
nodes:
  n1: {memory: 500}
steps:
  - repeat: n1
    for: 1s
    lag: 1m
  - restart: n1
  - run: scontrol update nodename=n1 reason=seen state=drain
  - expect: {node: n1, reason: seen}
  - await: {node: n1, reason: "Low RealMemory[..]"}
    after: 1m
    within: 1m
