name: why names the component that keeps a heterogeneous job waiting
description: A component that has ended keeps the others waiting for good.
files:
  slurm.conf: |
    SchedulerParameters=bf_interval=5,requeue_delay=5
    NodeName=a1,b1 CPUs=2
    PartitionName=pa Nodes=a1 Default=YES
    PartitionName=pb Nodes=b1
steps:
  - run: sbatch -p pb -c2 -t 60 --wrap 'sleep 600'
  - advance: 5s
  - run: "sbatch -t 30 -c2 : -p pb -c2 --wrap 'sleep infinity'"
  - advance: 10s
  - run: why job 2
    contains:
      - all components must start at once, and 2+1 cannot have its nodes yet
      - Job 2+1 is PENDING (Resources), and could start at 01:00:0
  - run: why job 2+1
    contains:
      - Job 1 holds 2 CPUs
      - It is one of the 2 components of heterogeneous job 2. Only backfill starts them
  - await: {job: 3, state: RUNNING}
  - run: scancel 2+1
  - run: scontrol update NodeName=a1 State=DOWN Reason=test
  - run: scontrol update NodeName=a1 State=RESUME
  - advance: 10m
  - run: why job 2
    contains:
      - 'one has ended, so it never will. This ends the wait: scancel 2'
