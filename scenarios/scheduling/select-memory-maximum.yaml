name: MaxMemPerNode keeps a job waiting, while MaxMemPerCPU gives it more CPUs
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SchedulerType=sched/builtin
    SchedulerParameters=sched_interval=2
    NodeName=n[1-4] CPUs=16 RealMemory=32000
    PartitionName=node Nodes=ALL Default=YES MaxMemPerNode=4000
    PartitionName=cpu Nodes=ALL MaxMemPerCPU=1000
steps:
  - run: sbatch --mem=5000 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - run: sbatch --mem=0 --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - run: sbatch --wrap 'sleep infinity'
    stdout: Submitted batch job 3
  - run: sbatch --mem-per-cpu=3000 -c2 --wrap 'sleep infinity'
    stdout: Submitted batch job 4
  - run: sbatch --mem-per-cpu=3000 -n2 --wrap 'sleep infinity'
    stdout: Submitted batch job 5
  - run: sbatch -p cpu --wrap 'sleep infinity'
    stderr: |
      sbatch: error: CPU count per node can not be satisfied
      sbatch: error: Batch job submission failed: Requested node configuration is not available
    exit: 1
  - run: sbatch -p cpu --mem=3500 --wrap 'sleep infinity'
    stdout: Submitted batch job 7
  - run: sbatch -p cpu --mem=3500 -n2 --wrap 'sleep infinity'
    stdout: Submitted batch job 8
  - run: sbatch -p cpu --mem=3500 -N1 -n3 --wrap 'sleep infinity'
    stdout: Submitted batch job 9
  - run: sbatch -p cpu --mem=3500 -N2 --ntasks-per-node=3 --wrap 'sleep infinity'
    stdout: Submitted batch job 10
  - run: sbatch -p cpu --mem-per-cpu=2500 --wrap 'sleep infinity'
    stdout: Submitted batch job 11
  - run: sbatch -p cpu --mem-per-cpu=1500 -c2 --wrap 'sleep infinity'
    stdout: Submitted batch job 12
  - run: sbatch -p cpu --mem=20000 --wrap 'sleep infinity'
    stderr: |
      sbatch: error: CPU count per node can not be satisfied
      sbatch: error: Batch job submission failed: Requested node configuration is not available
    exit: 1
  - run: sbatch -p cpu --mem=0 --wrap 'sleep infinity'
    stderr: |
      sbatch: error: CPU count per node can not be satisfied
      sbatch: error: Batch job submission failed: Requested node configuration is not available
    exit: 1
  - advance: 5s
  - run: squeue -h -S i -O JobID:4,State:9,Reason:16,NumCPUs:4,cpus-per-task:4,MinCPUs:4,MinMemory:8,tres-alloc:50
    stdout: |
      1   PENDING  MaxMemPerLimit  1   1   1   5000M   cpu=1,mem=5000M,node=1,billing=1
      2   PENDING  MaxMemPerLimit  1   1   1   0       cpu=1,mem=32000M,node=1,billing=1
      3   PENDING  MaxMemPerLimit  1   1   1   0       cpu=1,mem=32000M,node=1,billing=1
      4   PENDING  MaxMemPerLimit  2   2   2   3000M   cpu=2,mem=6000M,node=1,billing=2
      5   RUNNING  None            2   1   1   3000M   cpu=2,mem=6000M,node=1,billing=2
      7   RUNNING  None            4   4   4   3500M   cpu=4,mem=3500M,node=1,billing=4
      8   RUNNING  None            4   2   4   3500M   cpu=4,mem=3500M,node=1,billing=4
      9   RUNNING  None            6   2   6   3500M   cpu=6,mem=3500M,node=1,billing=6
      10  RUNNING  None            12  2   6   3500M   cpu=12,mem=7000M,node=2,billing=12
      11  RUNNING  None            3   3   3   834M    cpu=3,mem=2502M,node=1,billing=3
      12  RUNNING  None            4   4   4   750M    cpu=4,mem=3000M,node=1,billing=4
