name: Counts of shards bind to the first GPU with room, beside a whole GPU
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    GresTypes=gpu,shard
    SuspendTime=600
    NodeName=n1 CPUs=4 State=CLOUD Gres=gpu:a100:3,shard:12
    PartitionName=p Nodes=ALL Default=YES
nodes:
  n1: {boot: 20s, gres.conf: AutoDetect=nvidia}
steps:
  - run: sbatch --gres=shard:3 --wrap 'echo ${CUDA_VISIBLE_DEVICES:-unset} ${SLURM_GPUS_ON_NODE:-unset} ${SLURM_SHARDS_ON_NODE:-unset}; sleep 600'
  - run: sbatch --gres=gpu:1 --wrap 'echo ${CUDA_VISIBLE_DEVICES:-unset} ${SLURM_GPUS_ON_NODE:-unset} ${SLURM_SHARDS_ON_NODE:-unset}; sleep 600'
  - run: sbatch --gres=shard:2 --wrap 'echo ${CUDA_VISIBLE_DEVICES:-unset} ${SLURM_GPUS_ON_NODE:-unset} ${SLURM_SHARDS_ON_NODE:-unset}; sleep 600'
  - await: {job: 3, state: CONFIGURING, gres: "shard(CNT:2)"}
  - await: {job: 1, state: RUNNING, gres: "shard:3(3/4,0/4,0/4)"}
  - expect: {job: 2, gres: "gpu:a100:1(IDX:1)"}
  - expect: {job: 3, gres: "shard:2(0/4,0/4,2/4)"}
  - run: cat slurm-3.out
    stdout: 2 1 2
  - run: "sinfo -h -O GresUsed:"
    stdout: gpu:a100:1(IDX:1),shard:a100:5(3/4,-/4,2/4)
