name: scancel with a filter goes through the jobs in the order of the controller's list
description: The last task of an array has the lowest id, and the latest place in that list.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SchedulerParameters=sched_interval=1,bf_interval=1
    DefMemPerCPU=100
    NodeName=n[1-4] CPUs=4 RealMemory=8000
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sbatch -J work --array=1-3 --wrap 'sleep 86400'
    stdout: Submitted batch job 1
  - advance: 3s
  - run: scancel -v -n work
    stderr: |
      scancel: Terminating job 1_1
      scancel: Terminating job 1_2
      scancel: Terminating job 1_3
