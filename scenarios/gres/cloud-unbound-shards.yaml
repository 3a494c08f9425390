name: With AutoDetect in the controller's gres.conf, shards stay a count, and SLURM_SHARDS_ON_NODE is still set
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    GresTypes=gpu,shard
    SuspendTime=600
    NodeName=n1 CPUs=4 State=CLOUD Gres=gpu:a100:2,shard:8
    PartitionName=p Nodes=ALL Default=YES
  gres.conf: |
    AutoDetect=nvidia
nodes:
  n1: {boot: 8s}
steps:
  - run: sbatch --gres=shard:2 --wrap 'echo ${CUDA_VISIBLE_DEVICES:-unset} ${SLURM_GPUS_ON_NODE:-unset} ${SLURM_SHARDS_ON_NODE:-unset}; sleep 600'
    stdout: Submitted batch job 1
  - await: {job: 1, state: CONFIGURING, gres: "shard(CNT:2)"}
  - run: "sinfo -h -N -O 'NodeList: ,Gres: ,GresUsed:'"
    stdout: n1 gpu:a100:2,shard:8 gpu:a100:0,shard:2
  - await: {job: 1, state: RUNNING, gres: "shard(CNT:2)"}
  - advance: 2s
  - run: cat slurm-1.out
    stdout: unset unset 2
  - run: "sinfo -h -N -O 'NodeList: ,Gres: ,GresUsed:'"
    stdout: n1 gpu:a100:2,shard:a100:8 gpu:a100:0(IDX:N/A),shard:a100:0(0/4,0/4)
  - run: sbatch --gres=shard:4 --wrap 'echo ${CUDA_VISIBLE_DEVICES:-unset} ${SLURM_GPUS_ON_NODE:-unset} ${SLURM_SHARDS_ON_NODE:-unset}; sleep 600'
    stdout: Submitted batch job 2
  - run: sbatch --gres=shard:4 --wrap 'echo ${CUDA_VISIBLE_DEVICES:-unset} ${SLURM_GPUS_ON_NODE:-unset} ${SLURM_SHARDS_ON_NODE:-unset}; sleep 600'
    stdout: Submitted batch job 3
  - advance: 6s
  - run: "squeue -h -t all -S i -O 'JobID: ,State: ,RestartCnt: ,exit_code: ,Reason:'"
    stdout: |
      1 RUNNING 0 0:0 None
      2 RUNNING 0 0:0 None
      3 RUNNING 0 0:0 None
  - run: "sinfo -h -N -O 'NodeList: ,Gres: ,GresUsed:'"
    stdout: n1 gpu:a100:2,shard:a100:8 gpu:a100:0(IDX:N/A),shard:a100:4(4/4,0/4)
  - run: cat slurm-2.out
    stdout: 0 1 4
  - run: cat slurm-3.out
    stdout: unset unset unset
  - run: scontrol -d show job
    contains:
      - JOB_GRES=shard:2
      - Nodes=n1 [..] GRES=shard(CNT:2)
      - TresPerNode=gres/shard:2
      - JOB_GRES=shard:4
      - Nodes=n1 [..] GRES=shard:4(4/4,0/4)
      - TresPerNode=gres/shard:4
      - JOB_GRES=(null)
      - Nodes=n1 [..] GRES=
  - run: scancel 1 2 3
  - advance: 4s
  - run: "sinfo -h -N -O 'NodeList: ,Gres: ,GresUsed:'"
    stdout: n1 gpu:a100:2,shard:a100:8 gpu:a100:0(IDX:N/A),shard:a100:0(0/4,0/4)
