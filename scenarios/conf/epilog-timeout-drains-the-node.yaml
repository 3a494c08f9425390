name: An Epilog that outlasts PrologEpilogTimeout drains the node
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    Epilog=/opt/site/epilog
    PrologEpilogTimeout=3
    NodeName=n1
    PartitionName=main Nodes=ALL Default=YES
programs:
  Epilog: sleep 60
steps:
  - run: sbatch --wrap true
    stdout: Submitted batch job 1
  - await: {node: n1, has: [DRAIN], reason: Epilog error}
    within: 30s
  - await: {job: 1, state: COMPLETED}
    within: 10s
