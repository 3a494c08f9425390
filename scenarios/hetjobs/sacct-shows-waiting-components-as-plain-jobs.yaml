name: sacct shows components under their own ids until they start, unless they became eligible later
description: --whole-hetjob widens or narrows a choice.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=bf_interval=2
    AccountingStorageType=accounting_storage/slurmdbd
    NodeName=n[1-4] CPUs=4
    PartitionName=main Nodes=ALL Default=YES
  job.sh: |
    #!/bin/bash
    sleep infinity
steps:
  - run: 'sbatch -n1 : -n1 : -n1 job.sh'
    stdout: Submitted batch job 1
  - advance: 5s
  - run: 'sbatch -N4 --exclusive : -n1 job.sh'
    stdout: Submitted batch job 4
  - run: 'sbatch --hold -N4 --exclusive : -n1 job.sh'
    stdout: Submitted batch job 6
  - advance: 3s
  - run: scontrol release 6
  - advance: 15s
  - run: sacct -X -n -P -o JobID,JobIDRaw,State
    stdout: |
      1+0|1|RUNNING
      1+1|2|RUNNING
      1+2|3|RUNNING
      4|4|PENDING
      5|5|PENDING
      6+0|6|PENDING
      6+1|7|PENDING
  - run: sacct -j 1 --whole-hetjob=no -X -n -P -o JobID
    stdout: 1+0
  - run: sacct -j 1+1 --whole-hetjob -X -n -P -o JobID
    stdout: |
      1+0
      1+1
      1+2
