name: While a cloud node's devices are not known, an untyped request must be met by one of its types
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    GresTypes=gpu
    DefMemPerCPU=100
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SuspendTime=600
    NodeName=vm1 CPUs=4 RealMemory=8000 Gres=gpu:a100:2,gpu:t4:2 State=CLOUD
    PartitionName=main Nodes=ALL Default=YES
  gres.conf: |
    AutoDetect=nvidia
steps:
  - run: sbatch --gres=gpu:3 --wrap 'sleep 600'
    stderr: 'sbatch: error: Batch job submission failed: Requested node configuration is not available'
    exit: 1
  - run: sbatch --gres=gpu:2 --wrap 'sleep 600'
    stdout: Submitted batch job 2
