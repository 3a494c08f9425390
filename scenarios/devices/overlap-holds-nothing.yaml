name: A step with --overlap neither waits for CPUs and GPUs nor keeps them from others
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
  - run: sbatch -n1 --gres=gpu:2 --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - await: {job: 1, state: RUNNING}
    within: 20s
  - run: srun --jobid=1 --overlap sleep 600
    background: true
  - advance: 2s
  - run: srun --jobid=1 sleep 600
    background: true
  - advance: 2s
  - run: squeue -s -h -o '%i %b'
    stdout: |
      1.0 gres/gpu:2
      1.1 gres/gpu:2
      1.batch (null)
  - run: srun --jobid=1 -I true
    stderr: 'srun: error: Unable to create step for job 1: Requested nodes are busy'
    exit: 1
  - run: srun --jobid=1 --overlap --gres=gpu:1 printenv CUDA_VISIBLE_DEVICES
    stdout: '0'
  - run: srun --jobid=1 --overlap --exclusive true
    stderr: 'srun: error: --exclusive and --overlap are mutually exclusive'
    exit: 1
