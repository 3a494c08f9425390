name: On a quiet cluster a requeued heterogeneous job starts when its nodes answer their next ping
description: With SlurmdTimeout=90, an idle node is pinged every 60 seconds.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=bf_interval=4,requeue_delay=15,sched_interval=5
    SlurmdTimeout=90
    NodeName=n[1-2] CPUs=4
    PartitionName=main Nodes=ALL Default=YES
  job.sh: |
    #!/bin/bash
    sleep infinity
steps:
  - run: 'sbatch -t 30 -n1 : -n1 job.sh'
    stdout: Submitted batch job 1
  - advance: 8s
  - run: scontrol requeue 1
  - advance: 37s
  - run: squeue -h -S i -o '%i %T'
    stdout: |
      1+0 PENDING
      1+1 PENDING
  - advance: 30s
  - run: squeue -h -S i -o '%i %T'
    stdout: |
      1+0 RUNNING
      1+1 RUNNING
