name: bf_hetjob_immediate implies bf_hetjob_prio=min
description: So a job whose priority lies between theirs goes first.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=bf_interval=2,bf_hetjob_immediate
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
  - run: sbatch -t 10 -N2 -c2 --priority=500 job.sh
    stdout: Submitted batch job 4
  - advance: 3s
  - run: scancel 1
  - advance: 10s
  - run: squeue -h -S i -o '%i %T %r %N'
    stdout: |
      2+0 PENDING Resources
      2+1 PENDING Resources
      4 RUNNING None n[1-2]
