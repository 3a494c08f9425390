name: srun refuses components that the job lacks or that it names twice
description: A failed task of one part ends the others only with --kill-on-bad-exit.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=bf_interval=2
    NodeName=n[1-4] CPUs=4
    PartitionName=main Nodes=ALL Default=YES
  job.sh: |
    #!/bin/bash
    sleep infinity
  steps.sh: |
    #!/bin/bash
    srun hostname : hostname : hostname
    srun --het-group=0 true : --het-group=0 true
    srun --het-group=x true
    srun --jobid=2 true
    srun --het-group=1 true : --het-group=0 hostname
    srun true : false
    echo status $?
    srun -K sleep 100 : false 2>/dev/null
    echo status $?
steps:
  - run: 'sbatch -W -n1 : -n2 steps.sh'
    stdout: Submitted batch job 1
  - run: cat slurm-1.out
    stdout: |
      srun: error: Attempt to run a job step with het group value of 2, but the job allocation has maximum value of 1
      srun: fatal: Duplicate het groups in single srun not supported
      srun: error: _parse_single_range: Invalid range: `x'
      srun: error: Invalid --het-group value: x
      srun: error: Unable to confirm allocation for job 2: Job not heterogeneous job leader
      srun: Check SLURM_JOB_ID environment variable. Expired or invalid job 2
      n1
      srun: error: n2: tasks 0-1: Exited with exit code 1
      status 1
      status 143
  - run: srun --het-group=1 hostname
    stderr: 'srun: error: --het-group expected to be used within an HetJob allocation'
    exit: 1
