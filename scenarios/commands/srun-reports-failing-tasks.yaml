name: srun names the tasks that failed, and exits with the highest status
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_Core
    NodeName=n[1-2] CPUs=4
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: srun -n3 false
    stderr: 'srun: error: n1: tasks 0-2: Exited with exit code 1'
    exit: 1
  - run: srun -n2 sh -c 'exit $SLURM_PROCID'
    stderr: 'srun: error: n1: task 1: Exited with exit code 1'
    exit: 1
  - run: squeue -h -t all -S i -o '%i %T'
    stdout: |
      1 FAILED
      2 FAILED
  - run: srun
    stderr: 'srun: fatal: No command given to execute.'
    exit: 1
  - run: srun --jobid=99 true
    stderr: |
      srun: error: Unable to confirm allocation for job 99: Invalid job id specified
      srun: Check SLURM_JOB_ID environment variable. Expired or invalid job 99
    exit: 1
  - run: srun --jobid=1 true
    stderr: |
      srun: error: Slurm job 1 has expired
      srun: Check SLURM_JOB_ID environment variable. Expired or invalid job 1
    exit: 1
  - run: sbatch -H  --wrap true
    stdout: Submitted batch job 3
  - run: srun --jobid=3 true
    stderr: |
      srun: error: Unable to confirm allocation for job 3: Job is pending execution
      srun: Check SLURM_JOB_ID environment variable. Expired or invalid job 3
    exit: 1
  - run: srun --test-only true
    stderr: 'srun: Job 4 to start at [..] a using 1 processors on nodes n1 in partition main'
  - run: srun -r1 true
    stderr: 'srun: fatal: --relative option invalid for job allocation request'
    exit: 1
