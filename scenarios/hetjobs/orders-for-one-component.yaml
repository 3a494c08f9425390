name: Orders that only a whole heterogeneous job can take, and ids that name no component
description: A requeue takes a cancelled component back too.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=bf_interval=2,requeue_delay=100
    NodeName=n[1-4] CPUs=4
    PartitionName=main Nodes=ALL Default=YES
  job.sh: |
    #!/bin/bash
    sleep infinity
steps:
  - run: 'sbatch -n1 : -n1 : -n1 job.sh'
    stdout: Submitted batch job 1
  - run: sbatch -d afterany:2 job.sh
    stdout: Submitted batch job 4
  - run: sbatch -d afterany:1 job.sh
    stdout: Submitted batch job 5
  - advance: 6s
  - run: scontrol show job 1+7
    stderr: Job 1+7 not found
    exit: 1
  - run: scontrol show job 2+0
    stderr: Job 2+0 not found
    exit: 1
  - run: scontrol requeue 2
    stderr: Job not heterogeneous job leader for job 2
    exit: 1
  - run: scontrol hold 1+7
    stderr: |
      Invalid job id specified for job 1+7
      slurm_suspend error:Invalid job id specified
    exit: 1
  - run: scancel 1+7
  - run: squeue -h -s -j 1 -o %i
    stdout: 1.batch
  - run: scancel 1+1
  - advance: 6s
  - run: squeue -h -t all -S i -o '%i %T %r'
    stdout: |
      1+0 RUNNING None
      1+1 CANCELLED None
      1+2 RUNNING None
      4 RUNNING None
      5 PENDING Dependency
  - run: scontrol requeue 1
  - advance: 3s
  - run: squeue -h -j 1 -S i -o '%i %T %r'
    stdout: |
      1+0 PENDING BeginTime
      1+1 PENDING BeginTime
      1+2 PENDING BeginTime
  - run: scancel 2
    stderr: 'scancel: error: Kill job error on job id 2: Operation not permitted on individual component of heterogeneous job'
    exit: 60
  - run: scancel -u root
  - advance: 3s
  - run: squeue -h
    stdout: ''
  - run: sdiag
    contains: ['Total backfilled heterogeneous job components: 3']
  - run: squeue -t all -j 2 --json
    contains: ['"het_job_id_set": "1-3"']
