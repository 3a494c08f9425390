name: Suspended time counts toward neither the limit of a job, nor that of a step, nor a runtime
description: A restart keeps the job suspended, and why says what it waits for.
slurm: "26.05"
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    AccountingStorageType=accounting_storage/slurmdbd
    NodeName=n1 CPUs=4
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: sbatch -t 5 --wrap 'srun -t 2 sleep infinity; sleep infinity'
  - run: sbatch --wrap ./train
    runtime: 3m
  - await: {job: 2, state: RUNNING}
    within: 30s
  - advance: 1m
  - run: scontrol suspend 1,2
  - advance: 1h
  - run: scontrol reconfigure
  - run: squeue -h -S i -o '%T %M %L'
    stdout: |
      SUSPENDED 1:00 4:00
      SUSPENDED 1:00 UNLIMITED
  - run: why job 1
    stdout: |
      Job 1 is SUSPENDED on n1.
        At 00:01:03 job 1 is suspended on request (SUSPENDED), by root.
        It stays so until scontrol resume. Other jobs may have its CPUs, but not its memory or GRES.
        It has run for 00:01:00. Its time limit is 00:05:00 (by --time, or else the DefaultTime or MaxTime of partition p), and suspended time does not count.
        It was given 1 CPU, as SelectTypeParameters=CR_CPU hands them out.
      What led here:
        00:00:00  job 1 is submitted (PENDING), by root
        00:00:03  job 1 is given n1 (RUNNING), by the main scheduler
        00:01:03  job 1 is suspended on request (SUSPENDED), by root
        01:01:03  n1 registers
  - run: scontrol resume 1,2
  - advance: 10m
  - run: sacct -n -P -o JobID,State,Elapsed,Suspended
    stdout: |
      1|TIMEOUT|00:05:00|01:00:00
      1.batch|CANCELLED|00:05:00|01:00:00
      1.0|TIMEOUT|00:02:00|01:00:00
      2|COMPLETED|00:03:00|01:00:00
      2.batch|COMPLETED|00:03:00|01:00:00
