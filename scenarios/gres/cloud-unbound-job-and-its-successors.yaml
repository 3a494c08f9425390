name: Beside an unbound job a later one gets indices from 0, and all is normal once it has ended
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    GresTypes=gpu
    SuspendTime=600
    NodeName=n1 CPUs=4 State=CLOUD Gres=gpu:a100:4
    NodeName=n2 CPUs=4 State=CLOUD Gres=gpu:4
    PartitionName=p Nodes=ALL Default=YES
  gres.conf: |
    AutoDetect=nvidia
nodes:
  n[1-2]: {boot: 8s}
steps:
  - run: sbatch -w n1 --gres=gpu:2 --wrap 'srun printenv CUDA_VISIBLE_DEVICES; srun --gres=gpu:1 printenv CUDA_VISIBLE_DEVICES; sleep 600'
    stdout: Submitted batch job 1
  - run: sbatch -w n2 --gres=gpu:2 --wrap 'echo ${CUDA_VISIBLE_DEVICES:-unset} ${SLURM_GPUS_ON_NODE:-unset} ${SLURM_SHARDS_ON_NODE:-unset}; sleep 600'
    stdout: Submitted batch job 2
  - await: {job: 2, state: RUNNING}
  - advance: 3s
  - run: cat slurm-1.out
    stdout: |
      srun: error: n1: task 0: Exited with exit code 1
      srun: error: n1: task 0: Exited with exit code 1
  - run: "sinfo -h -N -O 'NodeList: ,Gres: ,GresUsed:'"
    stdout: |
      n1 gpu:a100:4 gpu:a100:0(IDX:N/A)
      n2 gpu:4 gpu:2
  - run: sbatch -w n1 --gres=gpu:1 --wrap 'echo ${CUDA_VISIBLE_DEVICES:-unset} ${SLURM_GPUS_ON_NODE:-unset} ${SLURM_SHARDS_ON_NODE:-unset}; sleep 600'
    stdout: Submitted batch job 3
  - run: sbatch -w n2 --gres=gpu:1 --wrap 'echo ${CUDA_VISIBLE_DEVICES:-unset} ${SLURM_GPUS_ON_NODE:-unset} ${SLURM_SHARDS_ON_NODE:-unset}; sleep 600'
    stdout: Submitted batch job 4
  - advance: 5s
  - run: cat slurm-3.out
    stdout: 0 1 unset
  - run: cat slurm-4.out
    stdout: 0 1 unset
  - run: "sinfo -h -N -O 'NodeList: ,Gres: ,GresUsed:'"
    stdout: |
      n1 gpu:a100:4 gpu:a100:1(IDX:0)
      n2 gpu:4 gpu:3
  - run: sbatch -w n1 --gres=gpu:3 --wrap 'echo ${CUDA_VISIBLE_DEVICES:-unset} ${SLURM_GPUS_ON_NODE:-unset} ${SLURM_SHARDS_ON_NODE:-unset}; sleep 600'
    stdout: Submitted batch job 5
  - run: sbatch -w n2 --gres=gpu:3 --wrap 'echo ${CUDA_VISIBLE_DEVICES:-unset} ${SLURM_GPUS_ON_NODE:-unset} ${SLURM_SHARDS_ON_NODE:-unset}; sleep 600'
    stdout: Submitted batch job 6
  - advance: 5s
  - run: "squeue -h -t all -S i -O 'JobID: ,State: ,RestartCnt: ,exit_code: ,Reason:'"
    stdout: |
      1 RUNNING 0 0:0 None
      2 RUNNING 0 0:0 None
      3 RUNNING 0 0:0 None
      4 RUNNING 0 0:0 None
      5 RUNNING 0 0:0 None
      6 PENDING 0 0:0 Resources
  - run: "sinfo -h -N -O 'NodeList: ,Gres: ,GresUsed:'"
    stdout: |
      n1 gpu:a100:4 gpu:a100:1(IDX:0)
      n2 gpu:4 gpu:3
  - run: scontrol -d show job 5
    contains:
      - JOB_GRES=(null)
      - Nodes=n1 [..] GRES=
      - TresPerNode=gres/gpu:3
  - run: scancel 1 2
  - advance: 4s
  - run: "sinfo -h -N -O 'NodeList: ,Gres: ,GresUsed:'"
    stdout: |
      n1 gpu:a100:4 gpu:a100:1(IDX:0)
      n2 gpu:4 gpu:4
  - run: scancel 3 4 5 6
  - advance: 3s
  - run: sbatch -w n1 --gres=gpu:4 --wrap 'echo ${CUDA_VISIBLE_DEVICES:-unset} ${SLURM_GPUS_ON_NODE:-unset} ${SLURM_SHARDS_ON_NODE:-unset}; sleep 600'
    stdout: Submitted batch job 7
  - advance: 5s
  - run: cat slurm-7.out
    stdout: 0,1,2,3 4 unset
  - run: "sinfo -h -N -O 'NodeList: ,Gres: ,GresUsed:'"
    stdout: |
      n1 gpu:a100:4 gpu:a100:4(IDX:0-3)
      n2 gpu:4 gpu:0
