name: With --requeue=expedite a failed script holds the job, and a failed node puts it first without a delay
description: Its owner cannot change it while it is EXPEDITING.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    AccountingStorageType=accounting_storage/slurmdbd
    SlurmctldParameters=enable_expedited_requeue
    NodeName=n[1-2] CPUs=1
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: sbatch --requeue=bogus --wrap true
    stderr: 'sbatch: error: Invalid --requeue specification'
    exit: 255
  - run: sbatch --requeue=expedite --wrap 'sleep 2; exit 3'
    stdout: Submitted batch job 1
  - await: {job: 1, state: REQUEUE_HOLD}
    within: 30s
  - run: scontrol show job 1
    contains: [Reason=job_requeued_in_held_state, "ExitCode=3:0", ExpeditedRequeue=Yes]
  - run: sbatch --requeue=expedite -w n1 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 2
  - await: {job: 2, state: RUNNING}
    within: 30s
  - advance: 2s
  - run: scontrol requeue 2
  - await: {job: 2, state: RUNNING, restarts: 1}
    within: 30s
  - advance: 2s
  - run: scontrol update NodeName=n1 State=DOWN Reason=x
  - advance: 8s
  - run: squeue -h -S i -o '%i %T %t %Q'
    stdout: |
      1 REQUEUE_HOLD RH 0
      2 EXPEDITING PD 1
  - run: scontrol update JobId=2 Comment=x
    user: user1
    stderr: Requested operation not supported on this system for job 2
    exit: 1
  - run: scontrol hold 2
    user: user1
    stderr: |
      Requested operation not supported on this system for job 2
      slurm_suspend error:Requested operation not supported on this system
    exit: 1
  - run: sacct -n -P -D -X -o JobID,State,ExitCode
    stdout: |
      1|REQUEUED|3:0
      2|REQUEUED|0:0
      2|NODE_FAIL|1:0
      2|PENDING|0:0
