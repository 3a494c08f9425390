name: Steps that need one node take the job's nodes in turn, and cannot leave the job
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_Core
    NodeName=n[1-2] CPUs=4
    PartitionName=main Nodes=ALL Default=YES
  job.sh: |
    #!/bin/bash
    srun -n1 hostname
    srun -N1 hostname
    srun -N1 hostname
    srun -N1 -w n1 hostname
    srun -N1 -r1 hostname
    srun -N1 -x n1 hostname
    srun -N3 hostname
    srun -N1 -w n9 hostname
    srun -N1 -n2 hostname
    srun -O -N1 -n2 echo overcommitted
steps:
  - run: sbatch -W -N2 job.sh
    stdout: Submitted batch job 1
  - run: cat slurm-1.out
    stdout: |
      srun: warning: can't run 1 processes on 2 nodes, setting nnodes to 1
      n1
      n2
      n1
      n1
      n2
      n2
      srun: error: Only allocated 2 nodes asked for 3
      srun: error: Unable to create step for job 1: Requested node configuration is not available
      srun: error: Unable to create step for job 1: More processors requested than permitted
      overcommitted
      overcommitted
