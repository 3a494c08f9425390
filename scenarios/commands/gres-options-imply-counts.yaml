name: GPU options imply node and task counts, or contradict them
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_Core
    GresTypes=gpu
    NodeName=n[1-2] CPUs=4 Gres=gpu:a100:4
    PartitionName=main Nodes=ALL Default=YES
  gres.conf: |
    Name=gpu Type=a100 File=/dev/nvidia[0-3]
steps:
  - run: sbatch -H --gpus=4 --gpus-per-node=2 --wrap true
    stdout: Submitted batch job 1
  - run: sbatch -H --gpus=4 --gpus-per-task=2 --wrap true
    stdout: Submitted batch job 2
  - run: sbatch -H -N2 --gpus-per-task=1 --wrap true
    stdout: Submitted batch job 3
  - run: sbatch -H --gres=gpu:2 --ntasks-per-gpu=2 --wrap true
    stdout: Submitted batch job 4
  - run: sbatch -H -n2 --gpus-per-task=1 --cpus-per-gpu=2 --wrap true
    stdout: Submitted batch job 5
  - run: sbatch -H -N2 --ntasks-per-node=2 --gpus-per-task=1 --wrap true
    stdout: Submitted batch job 6
  - run: sbatch -H --gres=none --wrap true
    stdout: Submitted batch job 7
  - run: squeue -h -S i -O JobID:3,NumNodes:3,NumTasks:3,cpus-per-task:3,tres-per-job:12,tres-per-node:12,tres-per-task:20
    stdout: |
      1  2  2  1  gres/gpu:4  gres/gpu:2  N/A
      2  1  2  1  gres/gpu:4  N/A         gres/gpu=2
      3  2  2  1  N/A         N/A         gres/gpu=1
      4  1  4  1  N/A         gres/gpu:2  N/A
      5  1  2  2  N/A         N/A         gres/gpu=1
      6  2  4  1  N/A         N/A         gres/gpu=1
      7  1  1  1  N/A         N/A         N/A
  - run: sbatch -H -N2 --gpus=1 --wrap true
    stderr: |
      sbatch: error: Failed to validate job spec, --gpus < -N
      sbatch: error: Invalid generic resource (gres) specification
    exit: 1
  - run: sbatch -H --gpus=3 --gpus-per-node=2 --wrap true
    stderr: |
      sbatch: error: Failed to validate job spec, --gpus is not multiple of --gres=gpu/--gpus-per-node
      sbatch: error: Invalid generic resource (gres) specification
    exit: 1
  - run: sbatch -H -N1 --gpus=4 --gpus-per-node=2 --wrap true
    stderr: |
      sbatch: error: Failed to validate job spec. Based on --gpu and --gres=gpu/--gpus-per-node required nodes (2) doesn't fall between min_nodes (1) and max_nodes (1) boundaries.
      sbatch: error: Invalid generic resource (gres) specification
    exit: 1
  - run: sbatch -H -n3 --gpus=4 --gpus-per-task=2 --wrap true
    stderr: |
      sbatch: error: Failed to validate job spec. Based on --gpus and --gpus-per-task number of requested tasks differ from -n/--ntasks.
      sbatch: error: Invalid generic resource (gres) specification
    exit: 1
  - run: sbatch -H --cpus-per-gpu=2 --wrap true
    stderr: |
      sbatch: error: Requested cpus_per_tres=gres/gpu:2 but did not request any GPU.
      sbatch: error: Invalid generic resource (gres) specification
    exit: 1
  - run: sbatch -H --mem-per-gpu=2 --wrap true
    stderr: |
      sbatch: error: Requested mem_per_tres=gres/gpu:2 but did not request any GPU.
      sbatch: error: Invalid generic resource (gres) specification
    exit: 1
  - run: sbatch -H --gres=gpu:2 --gpus-per-node=1 --wrap true
    stderr: 'sbatch: fatal: --gpus-per-node and --gres=gpu are mutually exclusive.'
    exit: 1
  - run: sbatch -H --gpus=1 -c2 --cpus-per-gpu=2 --wrap true
    stderr: 'sbatch: fatal: --cpus-per-task, --tres-per-task=cpu:#, and --cpus-per-gpu are mutually exclusive'
    exit: 1
  - run: sbatch -H --gpus=1 --mem=1 --mem-per-gpu=1 --wrap true
    stderr: 'sbatch: fatal: --mem, --mem-per-cpu, and --mem-per-gpu are mutually exclusive.'
    exit: 1
  - run: sbatch -H --gpus=1 --gpu-bind=x --wrap true
    stderr: 'sbatch: error: Invalid --gpu-bind argument: x'
    exit: 255
  - run: sbatch -H --ntasks-per-gpu=2 --wrap true
    stderr: |
      sbatch: error: gres_job_state_validate: --ntasks-per-tres needs either a GRES GPU specification or a node/ntask specification
      sbatch: error: Invalid generic resource (gres) specification
    exit: 1
