name: Every way to ask for GPUs holds a count, which prints as one and then binds
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    GresTypes=gpu
    SuspendTime=600
    NodeName=n[1-4] Sockets=2 CoresPerSocket=2 State=CLOUD Gres=gpu:a100:4
    PartitionName=p Nodes=ALL Default=YES
nodes:
  n[1-4]: {boot: 20s, gres.conf: AutoDetect=nvidia}
steps:
  - run: sbatch -w n1 -n2 --gpus-per-task=2 --wrap 'srun -l printenv CUDA_VISIBLE_DEVICES; sleep 600'
  - run: sbatch -w n2 --gpus-per-socket=1 --sockets-per-node=2 --wrap 'sleep 600'
  - run: sbatch -w n3 --gpus-per-node=a100:3 --wrap 'sleep 600'
  - run: sbatch -w n4 --exclusive --wrap 'sleep 600'
  - await: {job: 1, state: CONFIGURING, gres: "gpu:a100(CNT:4)"}
  - expect: {job: 2, gres: "gpu:a100(CNT:2)"}
  - expect: {job: 3, gres: "gpu:a100(CNT:3)"}
  - expect: {job: 4, gres: "gpu:a100(CNT:4)"}
  - run: "sinfo -h -N -O GresUsed:"
    stdout: |
      gpu:a100:4
      gpu:a100:2
      gpu:a100:3
      gpu:a100:4
  - await: {job: 1, state: RUNNING, gres: "gpu:a100:4(IDX:0-3)"}
  - expect: {job: 2, state: RUNNING, gres: "gpu:a100:2(IDX:0-1)"}
  - expect: {job: 3, state: RUNNING, gres: "gpu:a100:3(IDX:0-2)"}
  - expect: {job: 4, state: RUNNING, gres: "gpu:a100:4(IDX:0-3)"}
  - run: cat slurm-1.out
    stdout: |
      0: 0,1
      1: 2,3
