name: A job that is refused after it got its id has the exit code 1:0 in sacct, and 0:1 in scontrol
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SchedulerParameters=sched_interval=1,bf_interval=1
    AccountingStorageType=accounting_storage/slurmdbd
    NodeName=n[1-2] CPUs=8 RealMemory=64000
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sbatch --mem=99000 --wrap 'sleep 86400'
    stderr: |
      sbatch: error: Memory specification can not be satisfied
      sbatch: error: Batch job submission failed: Requested node configuration is not available
    exit: 1
  - advance: 7s
  - run: sacct -a -n -P -X -o JobID,State,ExitCode
    stdout: 1|FAILED|1:0
  - run: scontrol show job 1
    contains: ExitCode=0:1
