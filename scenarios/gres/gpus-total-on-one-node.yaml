name: A job of one node with --gpus passes over a node that has too few
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_Core
    SchedulerParameters=bf_interval=2
    GresTypes=gpu
    NodeName=n[1-2] CPUs=8 Gres=gpu:4
    PartitionName=main Nodes=ALL Default=YES
  gres.conf: |
    Name=gpu File=/dev/nvidia[0-3]
steps:
  - run: sbatch --gpus=9 --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: Requested node configuration is not available'
    exit: 1
  - run: sbatch -N2 --gpus=9 --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: Requested node configuration is not available'
    exit: 1
  - advance: 6s
  - run: squeue -h -S i -o '%i %T %r %N'
    stdout: ''
  - run: scancel -u root
  - await: squeue -h
    stdout: ''
  - run: salloc --no-shell --gres=gpu:2
    stderr: |
      salloc: Granted job allocation 3
      salloc: Nodes n1 are ready for job
  - run: sbatch -N1 --gpus=3 --wrap 'sleep infinity'
    stdout: Submitted batch job 4
  - advance: 6s
  - run: squeue -h -S i -o '%i %T %r %N'
    stdout: |
      3 RUNNING None n1
      4 RUNNING None n2
  - run: scancel -u root
  - await: squeue -h
    stdout: ''
  - run: salloc --no-shell --gres=gpu:2
    stderr: |
      salloc: Granted job allocation 5
      salloc: Nodes n1 are ready for job
  - run: sbatch -n1 --gpus=3 --wrap 'sleep infinity'
    stdout: Submitted batch job 6
  - advance: 6s
  - run: squeue -h -S i -o '%i %T %r %N'
    stdout: |
      5 RUNNING None n1
      6 RUNNING None n2
