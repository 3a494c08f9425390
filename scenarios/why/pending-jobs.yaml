name: why names what blocks a pending job, who is ahead, and its planned start
files:
  slurm.conf: |
    NodeName=n1 CPUs=4 RealMemory=8000
    PartitionName=main Nodes=ALL Default=YES MaxTime=120
    PartitionName=urgent Nodes=ALL PriorityTier=5
steps:
  - run: sbatch -t 60 --wrap 'sleep 3000'
  - await: {job: 1, state: RUNNING}
  - run: sbatch -t 30 -p urgent --wrap true
  - run: sbatch -t 30 --array=1-3 --wrap true
  - run: sbatch --hold --wrap true
  - run: sbatch --dependency=afterok:1 --wrap true
  - run: sbatch -t 500 --wrap true
  - advance: 70s
  - run: why job 2
    contains:
      - Job 2 is PENDING (Resources).
      - It needs all the memory of a node, because neither it nor DefMemPerCPU
      - Job 1 holds 1 CPU and 8000M of memory on n1, and reaches its time limit at 01:00:03
      - n1 has 3 CPUs left, and 8000M of its 8000M of memory taken. There the job would need 8000M of memory.
      - No job is ahead of it
      - Backfill plans its start at 01:00:03 [..] on n1
  - run: why job 3_2
    contains: ["Job 3_[1-3] is PENDING", "Ahead of it: job 2 (PriorityTier=5, priority 1"]
  - run: why job 4
    contains: [(JobHeldUser), it was submitted with --hold, scontrol release 4]
  - run: why job 5
    contains: [(Dependency), "afterok:1"]
  - run: why job 6
    contains: [(PartitionTimeLimit), MaxTime]
