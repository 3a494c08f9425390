name: MaxCPUsPerSocket limits what one job takes of a socket, and closes the socket once the partition holds that much
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SchedulerParameters=sched_interval=1,bf_interval=1
    SelectTypeParameters=CR_Core
    NodeName=n1 Sockets=2 CoresPerSocket=4
    PartitionName=main Nodes=ALL Default=YES MaxCPUsPerSocket=2
steps:
  - run: sbatch -n5 --wrap 'sleep 600'
    stderr: 'sbatch: error: Batch job submission failed: Requested node configuration is not available'
    exit: 1
  - run: sbatch -n1 --wrap 'sleep 600'
    stdout: Submitted batch job 2
  - run: sbatch -n4 --wrap 'sleep 600'
    stdout: Submitted batch job 3
  - run: sbatch -n1 --wrap 'sleep 600'
    stdout: Submitted batch job 4
  - advance: 4s
  - run: squeue -h -S i -o '%i|%T|%C'
    stdout: |
      2|RUNNING|1
      3|RUNNING|4
      4|PENDING|1
