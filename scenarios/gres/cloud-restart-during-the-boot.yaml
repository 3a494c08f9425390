name: A restart while a job is CONFIGURING changes nothing, with File= lines or with AutoDetect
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
    NodeName=n[1-2] CPUs=4 State=CLOUD Gres=gpu:a100:4
    PartitionName=p Nodes=ALL Default=YES
  gres.conf: |
    NodeName=n1 Name=gpu Type=a100 File=/dev/nvidia[0-3]
    NodeName=n2 AutoDetect=nvidia
nodes:
  n[1-2]: {boot: 15s}
steps:
  - run: sbatch -w n1 --gres=gpu:2 --wrap 'echo ${CUDA_VISIBLE_DEVICES:-unset} ${SLURM_GPUS_ON_NODE:-unset} ${SLURM_SHARDS_ON_NODE:-unset}; sleep 600'
    stdout: Submitted batch job 1
  - run: sbatch -w n2 --gres=gpu:2 --wrap 'echo ${CUDA_VISIBLE_DEVICES:-unset} ${SLURM_GPUS_ON_NODE:-unset} ${SLURM_SHARDS_ON_NODE:-unset}; sleep 600'
    stdout: Submitted batch job 2
  - await: {node: n2, has: [POWERING_UP]}
  - run: scontrol -d show job
    contains:
      - JOB_GRES=gpu:a100:2
      - Nodes=n1 [..] GRES=gpu:a100:2(IDX:0-1)
      - TresPerNode=gres/gpu:2
      - Nodes=n2 [..] GRES=gpu:a100(CNT:2)
  - run: "sinfo -h -N -O 'NodeList: ,Gres: ,GresUsed:'"
    stdout: |
      n1 gpu:a100:4 gpu:a100:2(IDX:0-1)
      n2 gpu:a100:4 gpu:a100:2
  - restart: controller
  - advance: 2s
  - run: "sinfo -h -N -O 'NodeList: ,Gres: ,GresUsed:'"
    stdout: |
      n1 gpu:a100:4 gpu:a100:2(IDX:0-1)
      n2 gpu:a100:4 gpu:a100:2
  - await: {job: 2, state: RUNNING}
  - advance: 2s
  - run: scontrol -d show job
    contains:
      - JOB_GRES=gpu:a100:2
      - Nodes=n1 [..] GRES=gpu:a100:2(IDX:0-1)
      - TresPerNode=gres/gpu:2
      - Nodes=n2 [..] GRES=gpu:a100(CNT:2)
  - run: "sinfo -h -N -O 'NodeList: ,Gres: ,GresUsed:'"
    stdout: |
      n1 gpu:a100:4 gpu:a100:2(IDX:0-1)
      n2 gpu:a100:4 gpu:a100:0(IDX:N/A)
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 mixed+cloud none
      n2 mixed+cloud none
  - run: cat slurm-1.out
    stdout: 0,1 2 unset
  - run: cat slurm-2.out
    stdout: unset unset unset
