name: A job's steps and variables have only the CPUs that it has not specialized
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    AllowSpecResourcesUsage=YES
    SelectTypeParameters=CR_Core
    NodeName=n[1-5] Sockets=2 CoresPerSocket=4 ThreadsPerCore=2
    PartitionName=main Nodes=ALL Default=YES
steps:
  - advance: 2s
  - run: sbatch -w n1 -S2 -o cores --wrap 'echo $SLURM_CPUS_ON_NODE $SLURM_JOB_CPUS_PER_NODE; srun -n1 -c12 echo fits; srun -n1 -c14 echo more'
    stdout: Submitted batch job 1
  - run: sbatch -w n2 --thread-spec=3 -o threads --wrap 'echo $SLURM_CPUS_ON_NODE $SLURM_JOB_CPUS_PER_NODE'
    stdout: Submitted batch job 2
  - advance: 8s
  - run: cat cores
    stdout: |
      12 12
      fits
      srun: error: Unable to create step for job 1: More processors requested than permitted
  - run: cat threads
    stdout: 13 13
  - run: salloc -Q -I --no-shell -N1 -w n3 --thread-spec=3 -n13
  - run: salloc -Q -I --no-shell -N1 -w n4 --thread-spec=3 -n14
    stderr: 'salloc: error: Job submit/allocate failed: Requested node configuration is not available'
    exit: 1
