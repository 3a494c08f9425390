name: Without MaxNodeCount there is no room for a dynamic node
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    NodeName=fix1
    PartitionName=p Nodes=ALL Default=YES
nodes:
  pod1: {slurmd: -Z}
steps:
  - run: scontrol create NodeName=d1 State=FUTURE
    stderr: |
      scontrol: error: Unable to add node, node table is full (d1)
      Error creating node(s): Unable to add node, node table is full
    exit: 1
  - start: pod1
  - await: {log: "Unable to add node, node table is full (pod1)"}
    within: 20s
  - run: sinfo -h -N --future -o %N
    stdout: fix1
