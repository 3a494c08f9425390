name: An update of a job's size leaves alone the totals that its keys do not name
description: Memory is not worked out again for more tasks, nor CPUs for larger ones.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SchedulerParameters=sched_interval=1,bf_interval=1
    DefMemPerCPU=100
    NodeName=n[1-4] CPUs=4 RealMemory=8000
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sbatch --hold -n2 -c2 --wrap 'sleep 86400'
    stdout: Submitted batch job 1
  - run: sbatch --hold -n2 -c2 --wrap 'sleep 86400'
    stdout: Submitted batch job 2
  - run: sbatch --hold -n2 -c2 --wrap 'sleep 86400'
    stdout: Submitted batch job 3
  - run: sbatch --hold -n2 -c2 --wrap 'sleep 86400'
    stdout: Submitted batch job 4
  - run: sbatch --hold -n2 -c2 --wrap 'sleep 86400'
    stdout: Submitted batch job 5
  - run: sbatch --hold -N2 --ntasks-per-node=2 --wrap 'sleep 86400'
    stdout: Submitted batch job 6
  - run: sbatch --hold -N2 --ntasks-per-node=2 --wrap 'sleep 86400'
    stdout: Submitted batch job 7
  - run: scontrol update JobId=1 NumTasks=6
  - run: scontrol update JobId=2 CPUsPerTask=3
  - run: scontrol update JobId=3 TasksPerNode=2
  - run: scontrol update JobId=4 NumNodes=3
  - run: scontrol update JobId=5 MinCPUsNode=3
  - run: scontrol update JobId=6 TasksPerNode=3
  - run: scontrol update JobId=7 NumNodes=3
  - run: squeue -h -S i -O 'JobID:|,State:|,NumNodes:|,MaxNodes:|,NumCPUs:|,MaxCPUs:|,NumTasks:|,cpus-per-task:|,MinCPUs:|,tres-alloc:'
    stdout: |
      1|PENDING|3|6|6|6|6|2|2|cpu=6,mem=400M,node=1,billing=6
      2|PENDING|2|2|4|4|2|3|2|cpu=4,mem=400M,node=1,billing=4
      3|PENDING|1|2|4|4|2|2|2|cpu=4,mem=400M,node=1,billing=4
      4|PENDING|3|3|6|6|2|2|2|cpu=6,mem=600M,node=3,billing=6
      5|PENDING|1|2|3|3|2|2|3|cpu=3,mem=400M,node=1,billing=3
      6|PENDING|2|2|6|6|6|1|3|cpu=6,mem=400M,node=2,billing=6
      7|PENDING|3|3|6|6|6|1|2|cpu=6,mem=600M,node=3,billing=6
