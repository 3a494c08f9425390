name: The step of an srun outside a job fills the job that it asked for
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_Core
    GresTypes=gpu
    NodeName=n[1-2] CPUs=8 Gres=gpu:a100:4
    PartitionName=main Nodes=ALL Default=YES
  gres.conf: |
    Name=gpu Type=a100 File=/dev/nvidia[0-3]
steps:
  - run: srun --gpus=6 -o g%t printenv CUDA_VISIBLE_DEVICES
  - run: cat g0 g1
    stdout: |
      0,1,2,3
      0,1
  - run: srun --gpus=2 --cpus-per-gpu=3 printenv SLURM_CPUS_ON_NODE SLURM_NTASKS
    stdout: |
      6
      1
  - run: srun --exclusive -c2 -o e%t printenv SLURM_NTASKS SLURM_CPUS_ON_NODE
  - run: cat e0
    stdout: |
      4
      8
  - run: srun --exclusive printenv SLURM_CPUS_ON_NODE
    stdout: '8'
  - run: srun --gres=gpu:2 --ntasks-per-gpu=2 -o p%t printenv CUDA_VISIBLE_DEVICES
  - run: cat p0 p1 p2 p3
    stdout: |
      0
      0
      1
      1
  - run: srun -O -n12 -o o%t printenv SLURM_STEP_TASKS_PER_NODE
  - run: cat o0
    stdout: '12'
  - run: srun -n10 -o t%t printenv SLURM_STEP_TASKS_PER_NODE
  - run: cat t0
    stdout: 8,2
  - run: srun -N2 --ntasks-per-node=3 -o u%t printenv SLURM_STEP_TASKS_PER_NODE
  - run: cat u0
    stdout: 3(x2)
  - run: srun -n6 --gpus-per-task=1 -o v%t printenv SLURM_STEP_TASKS_PER_NODE CUDA_VISIBLE_DEVICES
  - run: cat v5
    stdout: |
      4,2
      1
  - run: srun -n2 --gres=gpu:4 --gpu-bind=map_gpu:3,1 -o m%t printenv CUDA_VISIBLE_DEVICES
  - run: cat m0 m1
    stdout: |
      3
      1
  - run: sbatch -W -n2 --gpus-per-task=2 --wrap 'srun -n1 --gpus-per-task=1 printenv CUDA_VISIBLE_DEVICES; srun -n1 --gpus=1 printenv CUDA_VISIBLE_DEVICES; srun -n1 --gpu-bind=none --gpus-per-task=3 printenv CUDA_VISIBLE_DEVICES' -o a
    stdout: Submitted batch job 11
  - run: cat a
    stdout: |
      [[..]] error: Not enough gres to bind 2 per task
      0
      0,1
      0,1,2
  - run: sbatch -W -N2 --ntasks-per-node=2 --wrap 'srun -N1 printenv SLURM_NTASKS; srun -n1 printenv SLURM_NTASKS; srun -N1 -n1 true' -o b
    stdout: Submitted batch job 12
  - run: cat b
    stdout: |
      2
      2
      srun: warning: can't run 1 processes on 2 nodes, setting nnodes to 1
      1
  - run: sbatch -W --gpus-per-node=2 --wrap 'srun -I2 --gres=gpu:1 printenv CUDA_VISIBLE_DEVICES; srun -I2 --gpus=1 printenv CUDA_VISIBLE_DEVICES; true' -o c
    stdout: Submitted batch job 13
  - run: cat c
    stdout: |
      srun: fatal: --gpus-per-node and --gres=gpu are mutually exclusive.
      0
