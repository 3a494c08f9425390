name: A count that --gpus asked for stays hidden while its job runs unbound, and untyped GPUs meet the fault too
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
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageTRES=gres/gpu
    NodeName=n[1-2] CPUs=4 State=CLOUD Gres=gpu:a100:4
    NodeName=u1 CPUs=4 State=CLOUD Gres=gpu:4
    PartitionName=p Nodes=ALL Default=YES
  gres.conf: |
    NodeName=n[1-2] AutoDetect=nvidia
nodes:
  n[1-2],u1: {boot: 8s, gres.conf: AutoDetect=nvidia}
steps:
  - run: sbatch -w n1 --gpus=2 --wrap 'echo ${CUDA_VISIBLE_DEVICES:-unset} ${SLURM_GPUS_ON_NODE:-unset} ${SLURM_SHARDS_ON_NODE:-unset}; sleep 600'
    stdout: Submitted batch job 1
  - run: sbatch -w n2 --gpus-per-node=2 --wrap 'echo ${CUDA_VISIBLE_DEVICES:-unset} ${SLURM_GPUS_ON_NODE:-unset} ${SLURM_SHARDS_ON_NODE:-unset}; sleep 600'
    stdout: Submitted batch job 2
  - run: sbatch -w u1 --gres=gpu:1 --no-requeue --wrap 'echo ${CUDA_VISIBLE_DEVICES:-unset} ${SLURM_GPUS_ON_NODE:-unset} ${SLURM_SHARDS_ON_NODE:-unset}; sleep 600'
    stdout: Submitted batch job 3
  - await: {job: 2, state: RUNNING}
  - advance: 2s
  - run: scontrol -d show job
    contains:
      - JOB_GRES=gpu:a100:0
      - Nodes=n1 [..] GRES=(null)
      - TresPerJob=gres/gpu:2
      - JOB_GRES=gpu:a100:2
      - Nodes=n2 [..] GRES=gpu:a100(CNT:2)
      - TresPerNode=gres/gpu:2
      - JOB_GRES=gpu:1
      - Nodes=u1 [..] GRES=
      - TresPerNode=gres/gpu:1
  - run: "sinfo -h -N -O 'NodeList: ,Gres: ,GresUsed:'"
    stdout: |
      n1 gpu:a100:4 gpu:a100:0(IDX:N/A)
      n2 gpu:a100:4 gpu:a100:0(IDX:N/A)
      u1 gpu:4 gpu:0
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 mixed+cloud none
      n2 mixed+cloud none
      u1 idle+cloud+drain+invalid_reg gres/gpu count changed and jobs are using them (0 != 4)
  - run: cat slurm-1.out
    stdout: unset unset unset
