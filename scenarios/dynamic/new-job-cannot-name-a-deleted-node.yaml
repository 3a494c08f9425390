name: A new job cannot name a node that was deleted
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    MaxNodeCount=4
    NodeName=fix1
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: scontrol create NodeName=d1 State=FUTURE
  - run: scontrol delete NodeName=d1
  - run: sbatch -w d1 --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: Invalid node name specified'
    exit: 1
  - run: sbatch -x d1 --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: Invalid node name specified'
    exit: 1
