name: A task that has no counterpart in the array that it names by aftercorr waits for that whole array
description: It can never run if a task of that array fails.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SchedulerParameters=sched_interval=1,bf_interval=1
    DefMemPerCPU=100
    NodeName=n1 CPUs=4 RealMemory=8000
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sbatch --array=1-2 --wrap 'sleep 86400'
    stdout: Submitted batch job 1
  - advance: 3s
  - run: sbatch --array=3 --dependency=aftercorr:1 --wrap 'sleep 86400'
    stdout: Submitted batch job 3
  - advance: 3s
  - run: squeue -h -r -S i -o '%i|%T|%r'
    stdout: |
      1_1|RUNNING|None
      1_2|RUNNING|None
      3_3|PENDING|Dependency
  - run: scancel 1
  - advance: 4s
  - run: squeue -h -r -S i -o '%i|%T|%r'
    stdout: 3_3|PENDING|DependencyNeverSatisfied
