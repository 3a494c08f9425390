name: srun and salloc take colons too, and wait for backfill
description: Neither may be immediate.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=bf_interval=2
    NodeName=n[1-4] CPUs=4
    PartitionName=main Nodes=ALL Default=YES
  job.sh: |
    #!/bin/bash
    sleep infinity
steps:
  - run: "srun -n1 true : -N1 -c2 sh -c 'echo $SLURM_JOB_ID $SLURM_JOB_NAME $SLURM_HET_SIZE $SLURM_PROCID $SLURM_NODEID $SLURM_JOB_NODELIST $SLURM_JOB_CPUS_PER_NODE $SLURM_JOB_ID_PACK_GROUP_1'"
    stdout: 1 true 2 1 1 n[1-2] 1,2 2
    stderr: |
      srun: job 1 queued and waiting for resources
      srun: job 1 has been allocated resources
  - run: "salloc -n2 : -N2 -n3 sh -c 'echo $SLURM_JOB_ID $SLURM_NTASKS [$SLURM_JOB_NODELIST] $SLURM_JOB_NODELIST_HET_GROUP_1 $SLURM_TASKS_PER_NODE_HET_GROUP_1; srun -l : hostname | sort; sleep 1'"
    stdout: |
      3 5 [] n[2-3] 2,1
      0: n1
      1: n1
      2: n2
      3: n2
      4: n3
    stderr: |
      salloc: Pending job allocation 3
      salloc: job 3 queued and waiting for resources
      salloc: job 3 has been allocated resources
      salloc: Granted job allocation 3
      salloc: Nodes n1 are ready for job
      salloc: Nodes n[2-3] are ready for job
      salloc: Relinquishing job allocation 3
  - run: 'srun -I -n1 : -n1 hostname'
    stderr: 'srun: error: Unable to allocate resources: Job can not start immediately'
    exit: 1
  - run: 'srun -n1 : -L solver true'
    stderr: |
      srun: error: 1: license request allowed only on leader job
      srun: error: Unable to allocate resources: Invalid license specification
    exit: 1
  - run: 'srun --test-only -n1 : -n1 hostname'
    stderr: |
      srun: Job 6 to start at [..] a using 1 processors on nodes n1 in partition main
      srun: Job 7 to start at [..] a using 1 processors on nodes n1 in partition main
  - run: 'sbatch --test-only -n1 : -n2 job.sh'
    stderr: 'sbatch: Job 8 to start at [..] using 3 processors on n[1-2]'
  - run: squeue -h -t all -S i -o '%i %T'
    stdout: |
      1+0 COMPLETED
      1+1 COMPLETED
      3+0 COMPLETED
      3+1 COMPLETED
      5+0 CANCELLED
