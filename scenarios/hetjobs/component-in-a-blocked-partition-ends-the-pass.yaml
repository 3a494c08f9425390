name: A component whose partition is blocked already ends the main scheduler's pass
description: A job of a third partition then waits for backfill too.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=bf_interval=300
    NodeName=n[1-4] CPUs=2
    PartitionName=pa Nodes=n[1-2] Default=YES
    PartitionName=pb Nodes=n3
    PartitionName=pc Nodes=n4
  job.sh: |
    #!/bin/bash
    sleep infinity
steps:
  - run: 'sbatch -n1 : -p pb -n1 job.sh'
    stdout: Submitted batch job 1
  - run: sbatch -p pc job.sh
    stdout: Submitted batch job 3
  - advance: 8s
  - run: squeue -h -S i -o '%i %T %r'
    stdout: |
      1+0 PENDING None
      1+1 PENDING None
      3 RUNNING None
  - run: 'sbatch -n1 : -n1 job.sh'
    stdout: Submitted batch job 4
  - run: sbatch -p pc job.sh
    stdout: Submitted batch job 6
  - advance: 8s
  - run: squeue -h -S i -o '%i %T %r'
    stdout: |
      1+0 PENDING None
      1+1 PENDING None
      3 RUNNING None
      4+0 PENDING None
      4+1 PENDING None
      6 PENDING None
