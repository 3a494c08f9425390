name: Three jobs run as 1, 2, 3, 1, and one that overlaps none is never suspended
description: A trap on SIGTSTP has suspend_grace_time to run.
slurm: "26.05"
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    PreemptMode=GANG
    NodeName=n[1-2] CPUs=2
    PartitionName=p Nodes=ALL Default=YES OverSubscribe=FORCE
steps:
  - run: sbatch -w n1 -c 2 --wrap 'trap "echo pausing" TSTP; while true; do sleep 1h & wait; done'
  - run: sbatch -w n1 -c 2 --wrap 'sleep infinity'
  - run: sbatch -w n1 -c 2 --wrap 'sleep infinity'
  - run: sbatch -w n2 -c 2 --wrap 'sleep infinity'
  - advance: 45s
  - run: squeue -h -t R -S i -o %i
    stdout: |
      1
      4
  - advance: 30s
  - run: squeue -h -t R -S i -o %i
    stdout: |
      2
      4
  - run: why job 3
    stdout: |
      Job 3 is SUSPENDED on n1.
        At 00:00:03 job 3 is suspended for the time slice of job 1 (SUSPENDED).
        By PreemptMode=GANG it runs when no job of a higher PriorityTier has its cores, and takes turns of SchedulerTimeSlice=30 seconds (the default) with the jobs of its own partition.
        It has run for 00:00:00. It has no time limit (by --time, or else the DefaultTime or MaxTime of partition p), and suspended time does not count.
        It was given 2 CPUs, as SelectTypeParameters=CR_CPU hands them out.
      What led here:
        00:00:00  job 3 is submitted (PENDING), by root
        00:00:00  job 3 waits as Priority: job 1 is ahead of it in the queue, and wants the same nodes
        00:00:03  job 3 is given n1 (RUNNING), by the main scheduler
        00:00:03  job 3 is suspended for the time slice of job 1 (SUSPENDED)
  - advance: 30s
  - run: squeue -h -t R -S i -o %i
    stdout: |
      3
      4
  - advance: 30s
  - run: squeue -h -t R -S i -o '%i %M'
    stdout: |
      1 1:12
      4 2:12
  - run: cat slurm-1.out
    stdout: pausing
