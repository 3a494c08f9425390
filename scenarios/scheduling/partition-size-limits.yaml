name: MinNodes, MaxNodes and the size of a partition
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_CPU
    SchedulerType=sched/builtin
    SchedulerParameters=sched_interval=2
    NodeName=n[1-6] CPUs=2
    PartitionName=main Nodes=ALL Default=YES MinNodes=2 MaxNodes=3
    PartitionName=small Nodes=n[1-2]
    PartitionName=thin Nodes=ALL MaxCPUsPerNode=1
steps:
  - run: sbatch -N1 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - run: sbatch -n1 --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: Task count specification invalid'
    exit: 1
  - run: sbatch --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - run: sbatch -n2 --wrap 'sleep infinity'
    stdout: Submitted batch job 3
  - run: sbatch -N1-2 --wrap 'sleep infinity'
    stdout: Submitted batch job 4
  - run: sbatch -n8 --wrap 'sleep infinity'
    stdout: Submitted batch job 5
  - run: sbatch -N4 --wrap 'sleep infinity'
    stdout: Submitted batch job 6
  - run: sbatch -N2-5 --wrap 'sleep infinity'
    stdout: Submitted batch job 7
  - advance: 5s
  - run: squeue -h -S i -o '%i %T %r %D %C %N'
    stdout: |
      1 PENDING PartitionNodeLimit 1 1
      2 RUNNING None 2 2 n[1-2]
      3 RUNNING None 2 2 n[1-2]
      4 RUNNING None 2 2 n[3-4]
      5 PENDING PartitionNodeLimit 4 8
      6 PENDING PartitionNodeLimit 4 4
      7 PENDING PartitionNodeLimit 2 1
  - run: scancel -u root
  - await: squeue -h
    stdout: ''
  - run: sbatch -p small -w n3 --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: Requested node configuration is not available'
    exit: 1
  - run: sbatch -p small -N3 -c2 --wrap 'sleep infinity'
    stdout: Submitted batch job 9
  - run: sbatch -p small -N3 --wrap 'sleep infinity'
    stdout: Submitted batch job 10
  - run: sbatch -p small -N1 -n3 --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: Requested node configuration is not available'
    exit: 1
  - run: sbatch -p small -N1 -n5 --wrap 'sleep infinity'
    stdout: Submitted batch job 12
  - run: sbatch -p small -x n[1-2] --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: Requested node configuration is not available'
    exit: 1
  - run: sbatch -p small -N2 -x n1 --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: Requested node configuration is not available'
    exit: 1
  - run: sbatch -p small -n3 -x n1 --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: Requested node configuration is not available'
    exit: 1
  - run: sbatch -p small -c5 --wrap 'sleep infinity'
    stdout: Submitted batch job 16
  - run: sbatch -p small -c3 --wrap 'sleep infinity'
    stderr: |
      sbatch: error: CPU count per node can not be satisfied
      sbatch: error: Batch job submission failed: Requested node configuration is not available
    exit: 1
  - run: sbatch -p small --ntasks-per-node=3 --wrap 'sleep infinity'
    stderr: |
      sbatch: error: CPU count per node can not be satisfied
      sbatch: error: Batch job submission failed: Requested node configuration is not available
    exit: 1
  - run: sbatch -p small --mincpus=3 --wrap 'sleep infinity'
    stderr: |
      sbatch: error: CPU count per node can not be satisfied
      sbatch: error: Batch job submission failed: Requested node configuration is not available
    exit: 1
  - run: sbatch -p small --tmp=100 --wrap 'sleep infinity'
    stderr: |
      sbatch: error: Temporary disk specification can not be satisfied
      sbatch: error: Batch job submission failed: Requested node configuration is not available
    exit: 1
  - run: sbatch -p thin -c2 --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: Requested node configuration is not available'
    exit: 1
  - run: sbatch -p thin -n7 --wrap 'sleep infinity'
    stdout: Submitted batch job 22
  - run: sbatch -p thin -n2 --wrap 'sleep infinity'
    stdout: Submitted batch job 23
  - advance: 5s
  - run: squeue -h -S i -o '%i %T %r %D %C %N'
    stdout: |
      9 PENDING PartitionConfig 3 6
      10 PENDING PartitionNodeLimit 3 3
      12 PENDING PartitionConfig 3 5
      16 PENDING PartitionConfig 1 5
      22 PENDING PartitionConfig 4 7
      23 RUNNING None 2 2 n[1-2]
