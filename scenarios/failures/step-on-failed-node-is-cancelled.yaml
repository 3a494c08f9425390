name: A step that loses a node is CANCELLED
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    NodeName=n[1-2] CPUs=2
    PartitionName=main Nodes=ALL Default=YES
    AccountingStorageType=accounting_storage/slurmdbd
steps:
  - run: sbatch -N2 --no-requeue --wrap 'srun sleep 600'
    stdout: Submitted batch job 1
  - await: squeue -h -s -o %i
    stdout: "1.0\n1.batch"
  - run: scontrol update NodeName=n2 State=DOWN Reason=x
  - advance: 10s
  - run: sacct -n -P -o JobID,State
    stdout: |
      1|NODE_FAIL
      1.batch|CANCELLED
      1.0|CANCELLED
