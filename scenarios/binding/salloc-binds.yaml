name: The allocation of salloc binds in place, and its steps divide the GPUs
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    GresTypes=gpu
    SuspendTime=600
    NodeName=n1 CPUs=4 State=CLOUD Gres=gpu:a100:4
    PartitionName=p Nodes=ALL Default=YES
nodes:
  n1: {boot: 20s, gres.conf: AutoDetect=nvidia}
steps:
  - run: salloc --gres=gpu:3 sh -c 'srun printenv CUDA_VISIBLE_DEVICES; srun --gres=gpu:1 printenv CUDA_VISIBLE_DEVICES'
    stdout: |
      0,1,2
      0
  - expect: {log: Bound JobId=1 GRES in place on node n1}
  - expect: {job: 1, state: COMPLETED, restarts: 0}
