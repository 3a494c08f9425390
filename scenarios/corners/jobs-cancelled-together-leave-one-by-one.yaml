name: Of jobs that are cancelled together, the first to go wakes the scheduler while the others are still on their batch host
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SchedulerParameters=sched_interval=1,bf_interval=1
    SelectTypeParameters=CR_CPU
    NodeName=n[1-2] CPUs=4
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sbatch -N2 --array=1-4 --wrap 'sleep 86400'
    stdout: Submitted batch job 1
  - advance: 3s
  - run: sbatch -N1 --wrap 'sleep 86400'
    stdout: Submitted batch job 5
  - advance: 3s
  - run: scancel 1
  - advance: 3s
  - run: squeue -h -o '%i|%T|%N'
    stdout: 5|RUNNING|n2
