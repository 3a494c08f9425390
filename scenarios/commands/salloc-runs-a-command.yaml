name: salloc holds a job while its command runs, and the command's status is the job's
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_Core
    NodeName=n[1-2] CPUs=4
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: salloc -N2 sh -c 'echo $SLURM_JOB_NAME $SLURM_JOB_NODELIST $SLURM_TASKS_PER_NODE'
    stdout: interactive n[1-2] 1(x2)
    stderr: |
      salloc: Granted job allocation 1
      salloc: Nodes n[1-2] are ready for job
      salloc: Relinquishing job allocation 1
  - run: salloc srun hostname
    stdout: n1
    stderr: |
      salloc: Granted job allocation 2
      salloc: Nodes n1 are ready for job
      salloc: Relinquishing job allocation 2
  - run: salloc sh -c 'exit 3'
    stderr: |
      salloc: Granted job allocation 3
      salloc: Nodes n1 are ready for job
      salloc: Relinquishing job allocation 3
    exit: 3
  - run: salloc -Q --no-shell
  - run: salloc sh -c 'scancel $SLURM_JOB_ID; sleep 2'
    stderr: |
      salloc: Granted job allocation 5
      salloc: Nodes n1 are ready for job
      salloc: Job allocation 5 has been revoked.
  - run: squeue -h -t all -S i -o '%i %j %T'
    stdout: |
      1 interactive COMPLETED
      2 interactive COMPLETED
      3 interactive FAILED
      4 no-shell RUNNING
      5 interactive CANCELLED
