name: SLURM_EXIT_ERROR and SLURM_EXIT_IMMEDIATE choose the status of a failure
description: A salloc that gives up prints a last line, that its job is revoked, in some runs of real Slurm only.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    NodeName=n[1-2] Sockets=2 CoresPerSocket=2 ThreadsPerCore=2 RealMemory=4000 Gres=gpu:2 Features=a
    NodeName=n3 Sockets=2 CoresPerSocket=2 ThreadsPerCore=2 RealMemory=4000 Gres=gpu:2 Features=a,b
    PartitionName=main Nodes=ALL Default=YES
    GresTypes=gpu
    ClusterName=lab
    Licenses=cad:4,mat:2
    DefMemPerCPU=100
  gres.conf: |
    Name=gpu File=/dev/nvidia[0-1]
steps:
  - run: SLURM_EXIT_ERROR=7 sbatch -p nosuch --wrap true
    stderr: |
      sbatch: error: invalid partition specified: nosuch
      sbatch: error: Batch job submission failed: Invalid partition name specified
    exit: 7
  - run: SLURM_EXIT_ERROR=7 sbatch --mem=x --wrap true
    stderr: 'sbatch: error: Invalid --mem specification'
    exit: 255
  - run: SLURM_EXIT_ERROR=7 sbatch missing.sh
    stderr: 'sbatch: error: Unable to open file missing.sh'
    exit: 7
  - run: SLURM_EXIT_ERROR=0 sbatch missing.sh
    stderr: |
      sbatch: error: SLURM_EXIT_ERROR has zero value
      sbatch: error: Unable to open file missing.sh
    exit: 1
  - run: SLURM_EXIT_ERROR=7 srun -p nosuch true
    stderr: |
      srun: error: invalid partition specified: nosuch
      srun: error: Unable to allocate resources: Invalid partition name specified
    exit: 7
  - run: SLURM_EXIT_ERROR=7 srun false
    stderr: 'srun: error: n1: task 0: Exited with exit code 1'
    exit: 1
  - run: SLURM_EXIT_ERROR=7 salloc -p nosuch true
    stderr: |
      salloc: error: invalid partition specified: nosuch
      salloc: error: Job submit/allocate failed: Invalid partition name specified
    exit: 7
  - run: sbatch -N3 --exclusive --wrap 'sleep 600'
    stdout: Submitted batch job 2
  - await: squeue -h -o %T
    stdout: RUNNING
  - run: SLURM_EXIT_IMMEDIATE=9 srun -I true
    stderr: 'srun: error: Unable to allocate resources: Requested nodes are busy'
    exit: 9
  - run: SLURM_EXIT_IMMEDIATE=9 srun -I2 true
    stderr: |
      srun: job 4 queued and waiting for resources
      srun: error: Unable to allocate resources: Requested nodes are busy
    exit: 9
  - run: SLURM_EXIT_IMMEDIATE=9 salloc -I2 true
    stderr: |
      salloc: Pending job allocation 5
      salloc: job 5 queued and waiting for resources
      salloc: error: Unable to allocate resources: Connection timed out
      ...
    exit: 9
