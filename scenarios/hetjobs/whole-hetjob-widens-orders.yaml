name: With whole_hetjob, a hold, a release or a cancellation of one component reaches all
description: disable_hetjob_steps refuses a step over several.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=bf_interval=2,whole_hetjob,disable_hetjob_steps
    NodeName=n[1-4] CPUs=4
    PartitionName=main Nodes=ALL Default=YES
  job.sh: |
    #!/bin/bash
    sleep infinity
steps:
  - run: 'sbatch --begin=now+1hour -n1 : -n1 job.sh'
    stdout: Submitted batch job 1
  - run: scontrol hold 2
  - advance: 6s
  - run: squeue -h -S i -o '%i %r'
    stdout: |
      1+0 JobHeldAdmin
      1+1 JobHeldAdmin
  - run: scontrol release 1+1
  - advance: 5s
  - run: squeue -h -S i -o '%i %r'
    stdout: |
      1+0 BeginTime
      1+1 BeginTime
  - run: scancel 2
  - run: squeue -h -t all -S i -o '%i %T'
    stdout: |
      1+0 CANCELLED
      1+1 CANCELLED
  - run: 'srun true : true'
    stderr: 'srun: fatal: Job steps that span multiple components of a heterogeneous job are not currently supported'
    exit: 1
