name: Without AllowSpecResourcesUsage, a request for specialized cores or threads is ignored with a message
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    NodeName=n1 CPUs=4
    PartitionName=a Nodes=ALL Default=YES
steps:
  - run: sbatch -S 1 --wrap 'sleep 600'
    stdout: Submitted batch job 1
    stderr: "sbatch: error: Ignoring -S since it's not allowed by configuration (AllowSpecResourcesUsage = No)"
  - run: sbatch --thread-spec=1 --wrap 'sleep 600'
    stdout: Submitted batch job 2
    stderr: "sbatch: error: Ignoring --thread-spec since it's not allowed by configuration (AllowSpecResourcesUsage = No)"
  - await: {job: 2, state: RUNNING}
  - run: squeue -h -S i -o '%i %C %X'
    stdout: |
      1 1 N/A
      2 1 N/A
  - run: sbatch -S x --wrap true
    stderr: 'sbatch: error: Invalid numeric value "x" for --core-spec.'
    exit: 1
  - run: srun -Q -S 1 true
    stderr: "srun: error: Ignoring -S since it's not allowed by configuration (AllowSpecResourcesUsage = No)"
  - run: salloc -Q --thread-spec=1 true
    stderr: "salloc: error: Ignoring --thread-spec since it's not allowed by configuration (AllowSpecResourcesUsage = No)"
  - run: salloc -Q srun -S 1 true
    stderr: |
      srun: error: Ignoring -S since it's not allowed by configuration (AllowSpecResourcesUsage = No)
      srun: error: Ignoring --core-spec value for a job step within an existing job. Set specialized cores at job allocation time.
  - run: sbatch -H --wrap true
    stdout: Submitted batch job 6
  - run: scontrol update JobId=6 CoreSpec=1
    stderr: Access/permission denied for job 6
    exit: 1
  - run: scontrol update JobId=6 ThreadSpec=1
    stderr: Access/permission denied for job 6
    exit: 1
  - run: squeue -h -j 6 -o %X
    stdout: N/A
