name: A step whose Prolog fails is CANCELLED
description: In some runs real srun also hears of the failure from the controller, and says so in a last line.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    NodeName=n[1-2] CPUs=2
    PartitionName=main Nodes=ALL Default=YES
    AccountingStorageType=accounting_storage/slurmdbd
    Prolog=/opt/prolog
steps:
  - run: srun true
    stderr: |
      srun: error: Task launch for StepId=1.0 failed on node n1: Job prolog failed
      srun: error: Application launch failed: Job prolog failed
      srun: Job step aborted
      ...
    exit: 182
  - advance: 7s
  - run: sacct -n -P -o JobID,State,ExitCode,DerivedExitCode
    stdout: |
      1|CANCELLED by 0|0:0|0:54
      1.0|CANCELLED|0:54|
programs:
  Prolog: exit 1
