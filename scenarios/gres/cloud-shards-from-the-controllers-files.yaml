name: Shards of a cloud node that the controller set up from File= lines get their GPU at once, and no type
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
    NodeName=n1 CPUs=4 Sockets=2 CoresPerSocket=2 State=CLOUD Gres=gpu:a100:2,shard:8
    PartitionName=p Nodes=ALL Default=YES
  gres.conf: |
    Name=gpu Type=a100 File=/dev/nvidia0 Cores=0-1
    Name=gpu Type=a100 File=/dev/nvidia1 Cores=2-3
    Name=shard Count=8
nodes:
  n1: {boot: 8s}
steps:
  - run: "sinfo -h -N -O 'NodeList: ,Gres: ,GresUsed:'"
    stdout: n1 gpu:a100:2(S:0-1),shard:8 gpu:a100:0(IDX:N/A),shard:0(0/4,0/4)
  - run: sbatch --gres=shard:3 --wrap 'echo ${CUDA_VISIBLE_DEVICES:-unset} ${SLURM_GPUS_ON_NODE:-unset} ${SLURM_SHARDS_ON_NODE:-unset}; sleep 600'
    stdout: Submitted batch job 1
  - await: {job: 1, state: CONFIGURING, gres: "shard:3(3/4,0/4)"}
  - run: "sinfo -h -N -O 'NodeList: ,Gres: ,GresUsed:'"
    stdout: n1 gpu:a100:2(S:0-1),shard:8 gpu:a100:0(IDX:N/A),shard:3(3/4,0/4)
  - await: {job: 1, state: RUNNING}
  - advance: 2s
  - run: "sinfo -h -N -O 'NodeList: ,Gres: ,GresUsed:'"
    stdout: n1 gpu:a100:2(S:0-1),shard:8 gpu:a100:0(IDX:N/A),shard:3(3/4,0/4)
  - run: cat slurm-1.out
    stdout: 0 1 3
  - restart: controller
  - advance: 7s
  - run: "sinfo -h -N -O 'NodeList: ,Gres: ,GresUsed:'"
    stdout: n1 gpu:a100:2(S:0-1),shard:a100:8(S:0-1) gpu:a100:0(IDX:N/A),shard:a100:3(3/4,0/4)
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: n1 mixed+cloud none
