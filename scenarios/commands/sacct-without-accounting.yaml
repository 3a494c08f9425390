name: sacct needs slurmdbd
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    NodeName=n1
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sacct
    stdout: ''
    stderr: Slurm accounting storage is disabled
    exit: 1
