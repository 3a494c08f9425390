name: After a resize, sacct has a new SLUID beside the original one
files:
  slurm.conf: |
    AccountingStorageType=accounting_storage/slurmdbd
    NodeName=n[1-2]
    PartitionName=a Nodes=ALL Default=YES
steps:
  - run: sbatch -N2 --wrap 'sleep 600'
  - advance: 10s
  - run: scontrol update JobId=1 NumNodes=1
  - run: sacct -nPX -o State,SLUID,OriginalSLUID
    stdout: |
      RESIZING|s6JNDS00000020|s6JNDS00000020
      RUNNING|s6JNDS1C000020|s6JNDS00000020
