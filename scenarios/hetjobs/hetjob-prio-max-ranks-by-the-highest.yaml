name: With bf_hetjob_prio=max, every component ranks as the one with the highest priority
description: So both are planned before a job whose priority lies between theirs.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=bf_interval=2,bf_hetjob_prio=max
    NodeName=n[1-2] CPUs=2
    PartitionName=main Nodes=ALL Default=YES
  job.sh: |
    #!/bin/bash
    sleep infinity
steps:
  - run: sbatch -N2 -c2 -t 10 job.sh
    stdout: Submitted batch job 1
  - advance: 5s
  - run: 'sbatch -t 10 -c2 --priority=100 : -c2 --priority=900 job.sh'
    stdout: Submitted batch job 2
  - run: sbatch -t 10 -c2 --priority=800 job.sh
    stdout: Submitted batch job 4
  - advance: 3s
  - run: scancel 1
  - advance: 10s
  - run: squeue -h -S i -o '%i %T %r %N'
    stdout: |
      2+0 RUNNING None n2
      2+1 RUNNING None n1
      4 PENDING Priority
