name: The controller signs its own reasons with SlurmUser, and an administrator's with their name
files:
  slurm.conf: |
    SlurmUser=slurm
    SlurmdTimeout=30
    NodeName=n[1-3]
    NodeName=n4 State=DRAIN Reason=spare
    PartitionName=main Nodes=ALL Default=YES
steps:
  - stop: n1
  - await: {node: n1, has: [DOWN]}
  - run: scontrol update NodeName=n2 State=DRAIN Reason=fan
  - run: sinfo -h -R -S N -o '%N %u %E'
    stdout: |
      n1 slurm Not responding
      n2 root fan
      n4 slurm spare
