name: A heterogeneous job is preempted whole, and only if every component may be
description: A heterogeneous job can preempt too.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=bf_interval=2,requeue_delay=200
    PreemptType=preempt/partition_prio
    PreemptMode=REQUEUE
    NodeName=n[1-4] CPUs=2
    PartitionName=low Nodes=ALL Default=YES
    PartitionName=safe Nodes=ALL PreemptMode=OFF
    PartitionName=high Nodes=ALL PriorityTier=5
  job.sh: |
    #!/bin/bash
    sleep infinity
steps:
  - run: 'sbatch -c2 -w n1 : -c2 -w n2 job.sh'
    stdout: Submitted batch job 1
  - run: 'sbatch -c2 -w n3 : -p safe -c2 -w n4 job.sh'
    stdout: Submitted batch job 3
  - advance: 6s
  - run: sbatch -p high -c2 -w n2 job.sh
    stdout: Submitted batch job 5
  - run: sbatch -p high -c2 -w n3 job.sh
    stdout: Submitted batch job 6
  - advance: 15s
  - run: squeue -h -S i -o '%i %T %r'
    stdout: |
      1+0 PENDING BeginTime
      1+1 PENDING BeginTime
      3+0 RUNNING None
      3+1 RUNNING None
      5 RUNNING None
      6 PENDING Resources
  - run: scancel 1 5 6
  - run: scancel 3
  - advance: 3s
  - run: sbatch -N4 -c2 job.sh
    stdout: Submitted batch job 7
  - advance: 6s
  - run: 'sbatch -p high -c2 : -p high -c2 job.sh'
    stdout: Submitted batch job 8
  - advance: 15s
  - run: squeue -h -S i -o '%i %T %r'
    stdout: |
      7 PENDING BeginTime
      8+0 RUNNING None
      8+1 RUNNING None
