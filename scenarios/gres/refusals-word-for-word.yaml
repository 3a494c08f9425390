name: Each kind of bad request for GRES has its own words, and only one that no node can meet uses up a job id
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    GresTypes=gpu,shard,fpga
    NodeName=n[1-2] CPUs=8 Gres=gpu:v100:2,shard:4
    PartitionName=p Nodes=ALL Default=YES
  gres.conf: |
    Name=gpu Type=v100 File=/dev/nvidia[0-1]
steps:
  - run: sbatch --gres=tpu:1 --wrap true
    stderr: 'sbatch: error: Invalid generic resource (gres) specification'
    exit: 1
  - run: sbatch --gres=gpu:1,shard:1 --wrap true
    stderr: 'sbatch: error: Invalid generic resource (gres) specification'
    exit: 1
  - run: sbatch --gpus=1 --gres=shard:1 --wrap true
    stderr: 'sbatch: error: Invalid generic resource (gres) specification'
    exit: 1
  - run: sbatch -N2 --gpus=1 --wrap true
    stderr: |
      sbatch: error: Failed to validate job spec, --gpus < -N
      sbatch: error: Invalid generic resource (gres) specification
    exit: 1
  - run: sbatch --gpus=3 --gpus-per-task=2 --wrap true
    stderr: |
      sbatch: error: Failed to validate job spec, --gpus not multiple of --gpus-per-task
      sbatch: error: Invalid generic resource (gres) specification
    exit: 1
  - run: sbatch --gpus=1 --gpus-per-node=2 --wrap true
    stderr: |
      sbatch: error: Failed to ensure --gpus >= --gres=gpu/--gpus-per-node >= --gpus-per-socket
      sbatch: error: Invalid generic resource (gres) specification
    exit: 1
  - run: sbatch --gpus-per-socket=1 --wrap true
    stderr: |
      sbatch: error: --gpus-per-socket option requires --sockets-per-node specification
      sbatch: error: Invalid generic resource (gres) specification
    exit: 1
  - run: sbatch --gpus-per-task=1 --wrap true
    stderr: |
      sbatch: error: Failed to validate job spec. --gpus-per-task or --tres-per-task used without either --gpus or -n/--ntasks is not allowed.
      sbatch: error: Invalid generic resource (gres) specification
    exit: 1
  - run: sbatch --gres=gpu:1,gpu:v100:1 --wrap true
    stderr: 'sbatch: error: Invalid GRES specification (with and without type identification)'
    exit: 1
  - run: sbatch --gres=gpu:v100:two --wrap true
    stderr: 'sbatch: error: Invalid Trackable RESource (TRES) specification'
    exit: 1
  - run: sbatch --gres=gpu:1 --mem=1 --mem-per-gpu=1 --wrap true
    stderr: 'sbatch: fatal: --mem, --mem-per-cpu, and --mem-per-gpu are mutually exclusive.'
    exit: 1
  - run: sbatch --gres=gpu:1 -c1 --cpus-per-gpu=1 --wrap true
    stderr: 'sbatch: fatal: --cpus-per-task, --tres-per-task=cpu:#, and --cpus-per-gpu are mutually exclusive'
    exit: 1
  - run: sbatch -H --wrap true
    stdout: Submitted batch job 1
  - run: sbatch --gres=fpga --wrap true
    stderr: 'sbatch: error: Batch job submission failed: Requested node configuration is not available'
    exit: 1
  - run: sbatch --gres=gpu:V100:1 --wrap true
    stderr: 'sbatch: error: Batch job submission failed: Requested node configuration is not available'
    exit: 1
  - run: srun --gres=gpu:3 true
    stderr: 'srun: error: Unable to allocate resources: Requested node configuration is not available'
    exit: 1
  - run: srun --gres=tpu:1 true
    stderr: 'srun: error: Invalid generic resource (gres) specification'
    exit: 1
