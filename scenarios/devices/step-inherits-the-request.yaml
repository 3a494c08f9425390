name: A step inherits the GPUs that its job asked for, not those that --exclusive added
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
  job.sh: |
    #!/bin/bash
    srun sh -c 'echo ${CUDA_VISIBLE_DEVICES:-unset}'
    srun --gres=gpu:3 printenv CUDA_VISIBLE_DEVICES
  spread.sh: |
    #!/bin/bash
    srun -o task%t printenv CUDA_VISIBLE_DEVICES
    srun -N1 -n1 true
    srun -N1 -n1 -w n1 --gpus=2 printenv CUDA_VISIBLE_DEVICES
    srun --gres=fpga:1 true
steps:
  - run: sbatch -W --exclusive job.sh
    stdout: Submitted batch job 1
  - run: cat slurm-1.out
    stdout: |
      unset
      0,1,2
  - run: sbatch -W --exclusive --gres=gpu:1 job.sh
    stdout: Submitted batch job 2
  - run: cat slurm-2.out
    stdout: |
      0
      0,1,2
  - run: sbatch -W -N2 --gpus=4 spread.sh
    stdout: Submitted batch job 3
    exit: 1
  - run: cat slurm-3.out task0 task1
    stdout: |
      srun: error: Unable to create step for job 3: Invalid generic resource (gres) specification
      0,1
      srun: error: Invalid generic resource (gres) specification
      0,1,2
      0
