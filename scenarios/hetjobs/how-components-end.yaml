name: A failed node takes every component, and the death of the script ends the rest
description: When the leader times out, the others fail with the script's signal.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=bf_interval=2,requeue_delay=100
    AccountingStorageType=accounting_storage/slurmdbd
    NodeName=n[1-4] CPUs=4
    PartitionName=main Nodes=ALL Default=YES
  job.sh: |
    #!/bin/bash
    sleep infinity
steps:
  - run: 'sbatch -n1 : -n1 --wrap="sleep 2; exit 3"'
    stdout: Submitted batch job 1
  - advance: 8s
  - run: 'sbatch -n1 : -n1 job.sh'
    stdout: Submitted batch job 3
  - advance: 5s
  - run: scancel 3+0
  - advance: 3s
  - run: 'sbatch -n1 : -n1 job.sh'
    stdout: Submitted batch job 5
  - advance: 5s
  - run: scontrol update nodename=n2 state=down reason=x
  - advance: 1s
  - run: squeue -h -t all -S i -o '%i %T %r %N'
    stdout: |
      1+0 FAILED NonZeroExitCode n1
      1+1 FAILED NonZeroExitCode n2
      3+0 CANCELLED None n1
      3+1 CANCELLED None n2
      5+0 PENDING BeginTime
      5+1 PENDING BeginTime
  - run: scancel 5
  - run: 'sbatch --no-requeue -n1 : -n1 job.sh'
    stdout: Submitted batch job 7
  - advance: 5s
  - run: scontrol update nodename=n3 state=down reason=x
  - advance: 3s
  - run: 'sbatch -t 1 -n1 : -t 10 -n1 job.sh'
    stdout: Submitted batch job 9
  - advance: 100s
  - run: squeue -h -t all -S i -O JobArrayID:5,State:11,Reason:29,exit_code:5
    stdout: |
      1+0  FAILED     NonZeroExitCode              3:0
      1+1  FAILED     NonZeroExitCode              3:0
      3+0  CANCELLED  None                         0:15
      3+1  CANCELLED  None                         0:15
      5+0  CANCELLED  BeginTime                    0:0
      5+1  CANCELLED  BeginTime                    0:0
      7+0  NODE_FAIL  NodeDown                     0:1
      7+1  NODE_FAIL  NodeDown                     0:1
      9+0  TIMEOUT    TimeLimit                    0:15
      9+1  FAILED     RaisedSignal:15(Terminated)  0:15
  - run: sacct -D -P -o JobID,State,ExitCode
    stdout: |
      JobID|State|ExitCode
      1+0|FAILED|3:0
      1+0.batch|FAILED|3:0
      1+1|FAILED|3:0
      3+0|CANCELLED by 0|0:0
      3+0.batch|CANCELLED|0:15
      3+1|CANCELLED by 0|0:0
      5+0|NODE_FAIL|1:0
      5+0.batch|CANCELLED|0:15
      5+1|NODE_FAIL|1:0
      5+0|CANCELLED by 0|0:0
      5+1|CANCELLED by 0|0:0
      7+0|NODE_FAIL|1:0
      7+0.batch|CANCELLED|0:15
      7+1|NODE_FAIL|1:0
      9+0|TIMEOUT|0:0
      9+0.batch|CANCELLED|0:15
      9+1|FAILED|0:15
